/** The build puts the file's text in place of the import. */
declare module '*.txt' {
  const text: string;
  export default text;
}
