import { startComparison } from "comparison";
import { enableCopy } from "copy";
import { loadPlotly, show } from "plots";

const data = JSON.parse(document.getElementById("page-data").textContent);

if (data.views.length) startComparison(data.views);
show(data.figures);
document.querySelectorAll("[data-copy]").forEach(enableCopy);
loadPlotly(data.plotly);
