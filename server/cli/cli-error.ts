/** Something that the person at the terminal can put right. It is printed as a plain line, with no stack. */
export class CliError extends Error {}
