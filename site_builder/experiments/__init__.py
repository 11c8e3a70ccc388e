"""From settings to results: sources of cases, one run, many runs."""
