import type { Command } from "commander";

export function addAgentCommands(_program: Command, _setStatus: (status: number) => void): void {}
