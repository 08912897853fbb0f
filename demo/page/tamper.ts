/** Bob becomes Rob, Job, Mob and so on. */
const LETTERS = 'RJMSCLGHF';

/** The last capital; or else the first letter or digit; or else the end. */
const PLACES = [/\p{Lu}(?=\P{Lu}*$)/u, /[\p{L}\p{N}]/u, /$/];

/** Changes one letter of `text`, but never so that it becomes `signed`. */
export function changeOneLetter(text: string, signed: string): string {
  const place = PLACES.find((pattern) => pattern.test(text))!;
  const next = (letter: string): string => LETTERS[(LETTERS.indexOf(letter) + 1) % LETTERS.length];
  const changed = text.replace(place, next);
  return changed === signed ? changeOneLetter(changed, signed) : changed;
}
