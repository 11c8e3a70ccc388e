import { startComparison } from "comparison";
import { enableCopy } from "copy";
import { loadPlotly, show } from "plots";

const data = JSON.parse(document.getElementById("page-data").textContent);

show(data.figures);
if (data.views.length) startComparison(data.views);
document.querySelectorAll("[data-copy]").forEach(enableCopy);
loadPlotly(data.plotly);
