// Prints docs/api.md from the declarations and doc comments of the entry points.

import { join } from 'node:path';
import ts from 'typescript';
import { ENTRY_POINTS, SOURCE } from './entry-points.js';
import type { EntryPoint } from './entry-points.js';

const paths = ENTRY_POINTS.map(({ path }) => path);
const program = ts.createProgram([...paths, join(SOURCE, 'wasm.d.ts')], {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  types: [],
});
const checker = program.getTypeChecker();

interface Entry {
  readonly name: string;
  /** The comment at the top of its file. */
  readonly summary: string;
  readonly symbols: ts.Symbol[];
}

function readEntry({ name: subpath, path }: EntryPoint): Entry {
  const file = program.getSourceFile(path)!;
  const [, comment = ''] = file.text.match(/^\/\*\*(.*?)\*\//s) ?? [];
  const symbols = checker
    .getExportsOfModule(checker.getSymbolAtLocation(file)!)
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );
  const name = `pairkit/${subpath}`.replace('/index', '');
  return { name, summary: comment.replace(/^ \* ?/gm, '').trim(), symbols };
}

/** Source text on one line, without `readonly` and the parameters that name a curve and a group. */
function compact(text: string): string {
  return text
    .replace(/\/\*\*.*?\*\/|\breadonly /gs, '')
    .replace(/\s+/g, ' ')
    .replace(/<(C|G|S|C, G)>/g, '')
    .replaceAll('"', "'")
    .replace(/([(<]) | ([)>])(?=[,;:]|$)/g, '$1$2')
    .replace(/^ ?\| |; ?$/g, '')
    .trim();
}

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

/** A doc comment, with its `@param` and `@throws` as sentences. Examples stay in the editor. */
function describe(source: ts.Symbol | ts.Signature): string {
  const sentences = source.getJsDocTags(checker).flatMap(({ name, text }) => {
    const content = oneLine(ts.displayPartsToString(text)).replace(/\.?$/, '.');
    if (name === 'throws') return [`**Throws** ${content.replace(/^A /, 'a ')}`];
    return name === 'param' ? [content.replace(/^(\S+) /, '`$1`: ')] : [];
  });
  const text = ts.displayPartsToString(source.getDocumentationComment(checker));
  return [sentences.length > 0 ? text.replace(/(?<=\w)$/, '.') : text, ...sentences].join(' ');
}

const bullet = (code: string, text: string): string =>
  `- \`${code}\`${text && ` — ${oneLine(text)}`}`;

/** A function, a method, a constant or a property. */
function valueBullet(symbol: ts.Symbol): string {
  const type = checker.getTypeOfSymbol(symbol);
  const name = symbol.name + (symbol.flags & ts.SymbolFlags.Optional ? '?' : '');
  const [signature] = type.getProperties().length > 0 ? [] : type.getCallSignatures();
  if (signature) {
    const { parameters, type: result } = signature.getDeclaration();
    const list = parameters.map((parameter) => compact(parameter.getText())).join(', ');
    const code = `${name}(${list}): ${compact(result?.getText() ?? 'void')}`;
    return bullet(code, describe(signature) || describe(symbol));
  }
  const written = (symbol.valueDeclaration as ts.PropertySignature | undefined)?.type;
  return bullet(
    `${name}: ${compact(written?.getText() ?? checker.typeToString(type))}`,
    describe(symbol),
  );
}

function membersOf(declaration: ts.InterfaceDeclaration | ts.ClassDeclaration): ts.Symbol[] {
  return [...declaration.members].flatMap((member) => {
    const isHidden =
      ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
      ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal');
    if (isHidden || !member.name || !ts.isIdentifier(member.name)) return [];
    return checker.getSymbolAtLocation(member.name) ?? [];
  });
}

function typeSection(
  symbol: ts.Symbol,
  declaration: ts.Declaration,
  exported: Set<string>,
): string[] {
  const heading = `### ${symbol.name}`;
  if (!ts.isInterfaceDeclaration(declaration) && !ts.isClassDeclaration(declaration)) {
    return [heading, describe(symbol)];
  }
  const parents = (declaration.heritageClauses ?? [])
    .flatMap(({ types }) => types.map(({ expression }) => expression.getText()))
    .filter((name) => exported.has(name))
    .map((name) => `It has all of [${name}](#${name.toLowerCase()}).`);
  const members = membersOf(declaration).map(valueBullet);
  return [heading, [describe(symbol), ...parents].join(' '), members.join('\n')];
}

/** Values first, then classes and interfaces, then the types that fit in a line. */
function exportBlocks(symbols: ts.Symbol[], exported: Set<string>): string[] {
  const [values, sections, aliases]: string[][] = [[], [], []];
  for (const symbol of symbols) {
    const [declaration] = symbol.declarations!;
    if (symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function)) {
      values.push(valueBullet(symbol));
    } else if (ts.isTypeAliasDeclaration(declaration) && !describe(symbol).includes('\n\n')) {
      aliases.push(
        bullet(`${symbol.name} = ${compact(declaration.type.getText())}`, describe(symbol)),
      );
    } else if (symbol.name !== 'Curve') {
      sections.push(...typeSection(symbol, declaration, exported));
    }
  }
  return [
    values.join('\n'),
    ...sections,
    aliases.length > 0 ? '### Other types' : '',
    aliases.join('\n'),
  ];
}

const entries = ENTRY_POINTS.map(readEntry);
const exported = new Set(entries.flatMap(({ symbols }) => symbols.map(({ name }) => name)));
const root = entries.find(({ name }) => name === 'pairkit')!;
const curves = entries.filter(({ symbols }) => symbols.some(({ name }) => name === 'params'));
const others = entries.filter((entry) => entry !== root && !curves.includes(entry));
const curveType = root.symbols.find(({ name }) => name === 'Curve')!;

const contents = [...curves, root, ...others].map((entry) => {
  const anchor = curves.includes(entry) ? 'curve' : entry.name.replaceAll('/', '');
  return `| [\`${entry.name}\`](#${anchor}) | ${oneLine(entry.summary.split('\n\n')[0])} |`;
});

/** Entry points for two curves export the same types, which need one section. */
const mentioned = new Set<ts.Symbol>();
function isFirstMention(symbol: ts.Symbol): boolean {
  const isFirst = !mentioned.has(symbol);
  mentioned.add(symbol);
  return isFirst;
}

const blocks = [
  '# API reference',
  '<!-- `npm run docs` writes this page from the doc comments in src_ts/. Edit those. -->',
  ['| Entry point | Content |', '|---|---|', ...contents].join('\n'),
  ...root.summary.split('\n\n').slice(1),
  'Signatures below leave out `readonly`, and mostly `C` and `G`: the type parameters for the ' +
    "curve's name and the group, which keep values of different kinds apart. " +
    '[curves.md](curves.md) has the parameters and the encodings.',
  '## Curve',
  describe(curveType),
  checker.getDeclaredTypeOfSymbol(curveType).getProperties().map(valueBullet).join('\n'),
  ...[root, ...others].flatMap((entry) => [
    `## ${entry.name}`,
    entry === root ? '' : entry.summary,
    ...exportBlocks(entry.symbols.filter(isFirstMention), exported),
  ]),
];
console.log(blocks.filter((block) => block.trim()).join('\n\n'));
