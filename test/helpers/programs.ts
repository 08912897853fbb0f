import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the first of these names on PATH. */
export function findProgram(variable, names = []) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return (process.env[variable] ? [process.env[variable]] : onPath).find(existsSync);
}
