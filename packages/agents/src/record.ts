export * from "./record/index.ts";
export * from "./record/node.ts";
