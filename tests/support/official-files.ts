import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { validateXML } from 'xmllint-wasm';

/** The official schemas and public samples are not ours to ship. They lie beside the project, or at SPAIN_FILES. */
const FOLDER = process.env.SPAIN_FILES ?? resolve(import.meta.dirname, '../../../shared/spain');

/** Skips the test, with the reason, where the file is missing. `context` is the test's first argument. */
export function officialPath(context, path: string) {
  const found = join(FOLDER, path);
  context.skip(!existsSync(found), `needs ${path} under ../shared/spain or SPAIN_FILES`);
  return found;
}

export function needsProgram(context, program: string) {
  context.skip(Boolean(spawnSync(program, ['version']).error), `needs the program ${program}`);
}

/** What libxml2 holds against the document: `await schemaErrors(context, 'verifactu/all-soap.xsd', xml)`. */
export async function schemaErrors(context, schema: string, ...documents) {
  const main = basename(schema);
  const path = officialPath(context, dirname(schema.startsWith('filings/') ? schema : `schemas/${schema}`));
  const files = readdirSync(path)
    .filter((fileName) => fileName.endsWith('.xsd'))
    .map((fileName) => ({
      fileName,
      // Imports name web addresses, whose copies lie in the same folder.
      contents: readFileSync(join(path, fileName), 'utf8').replace(/(schemaLocation=")https?:[^"]*\//g, '$1'),
    }));
  const { valid, errors, rawOutput } = await validateXML({
    xml: documents.map((contents, index) => ({ fileName: `${index}.xml`, contents: String(contents) })),
    schema: files.filter(({ fileName }) => fileName === main),
    preload: files.filter(({ fileName }) => fileName !== main),
  });
  return valid ? [] : [rawOutput, ...errors.map(({ message }) => message)];
}
