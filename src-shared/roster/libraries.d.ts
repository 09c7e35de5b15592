// Papa Parse's own types bring all of Node's with them, which this layer must not see.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: '\n'; quoteChar?: string; preview?: number },
    ): { data: string[][]; errors: { code: string; row?: number }[] }
    unparse(
      rows: readonly (readonly (string | number)[])[],
      options: { escapeFormulae: RegExp; newline: string },
    ): string
  }
  export default Papa
}
