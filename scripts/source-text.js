export const FENCE = /^( *)(`{3,})(\w*) *(.*)\n([\s\S]*?)^ *\2 *$/gm;

/** A page's fenced blocks, in order, each with the line that it starts on. */
export function codeBlocksOf(page) {
  return [...page.matchAll(FENCE)].map(({ 3: language, 4: info, 5: code, index }) => ({
    language,
    info,
    code,
    line: page.slice(0, index).split("\n").length,
  }));
}

/** The packages that a piece of code imports, with their subpaths. */
export function importsOf(code) {
  const pattern = /(?:^ *(?:import|export|\})[^"\n]*\bfrom |^import |\bimport\()"([^."$][^"]*)"/gm;
  return [...new Set([...code.matchAll(pattern)].map(([, specifier]) => specifier))];
}

export function packageNameOf(specifier) {
  return /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
}
