import { _, Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { transformSync } from "esbuild";

/** The code of a module that exports a `Validator` for each of the named schemas. */
export function validatorModule(schemas) {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    // Lengths are in UTF-16 units, like every other limit here. Code points would need ajv's helper.
    unicode: false,
    logger: false,
    code: { source: true, esm: true },
    keywords: [
      "mustBe",
      { keyword: "typeof", code: (rule) => rule.fail(_`typeof ${rule.data} !== ${rule.schema}`) },
    ],
  });
  const names = Object.keys(schemas);
  for (const name of names) ajv.addSchema(schemas[name], name);
  const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [`${name}Code`, name])));
  if (code.includes('require("ajv')) {
    throw new Error(`${names.join(", ")}: a rule such as uniqueItems would need ajv at run time.`);
  }
  const exports = names.map((name) => {
    const schema = JSON.stringify(schemas[name], null, 2);
    return `export const ${name}: Validator = Object.assign(${name}Code, { schema: ${schema} });\n`;
  });
  return `// @ts-nocheck
import type { Validator } from "@headroom/core";
${transformSync(code.replaceAll("export const ", "const ")).code}
${exports.join("")}`;
}
