// The relay as a host starts it. Its one argument is the options, as JSON.
import { runRelay } from "../../dist/index.js";

process.exitCode = await runRelay(JSON.parse(process.argv[2]));
