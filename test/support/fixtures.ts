import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../fixtures/sessions/", import.meta.url);

export const fixtureSessions = readdirSync(folder).map((name) => ({
  name,
  ...JSON.parse(readFileSync(new URL(name, folder), "utf8")),
}));

export const fixtureOutputs = fixtureSessions.flatMap(({ calls }) =>
  calls.map(({ output }) => output),
);
