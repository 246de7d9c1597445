// Packages import only public entry points of the dependencies that they declare, and form no cycle.
import { root } from "../release/workspace.js";
import { boundaryProblems } from "./imports.js";
import { report } from "./report.js";

report(boundaryProblems(root));
