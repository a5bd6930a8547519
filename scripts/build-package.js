// Builds the package in the current folder.
import { tsc } from "./workspace.js";

tsc(["-b"], process.cwd());
