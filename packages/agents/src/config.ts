export * from "./config/index.ts";
export * from "./config/node.ts";
