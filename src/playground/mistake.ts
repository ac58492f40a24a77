/** Something that Discord's own client would not have let the user do. The message says what to do instead. */
export class Mistake extends Error {}
