export { type ProxyOptions, type RunningProxy, startProxy } from "./proxy/start-proxy.ts";
export { reportOnTerminal, type TerminalReportOptions } from "./report/report-on-terminal.ts";
