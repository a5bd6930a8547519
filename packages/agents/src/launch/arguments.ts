export interface FoundFlag {
  /** The flag and its value take up the arguments from `start` to just before `end`. */
  readonly start: number;
  readonly end: number;
  readonly value: string | undefined;
}

/** Each use of a flag in an agent's command line: `--name value`, `--name=value` or `--name`. */
export function findFlags(args: readonly string[], ...names: string[]): FoundFlag[] {
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return flags.flatMap((argument, start): FoundFlag[] => {
    const name = names.find((name) => argument === name || argument.startsWith(`${name}=`));
    if (name === undefined) return [];
    if (argument !== name)
      return [{ start, end: start + 1, value: argument.slice(name.length + 1) }];
    const value = flags[start + 1]?.startsWith("-") ? undefined : flags[start + 1];
    return [{ start, end: start + (value === undefined ? 1 : 2), value }];
  });
}

/** The last use, which is the one that counts. */
export function findFlag(args: readonly string[], ...names: string[]): FoundFlag | undefined {
  return findFlags(args, ...names).at(-1);
}
