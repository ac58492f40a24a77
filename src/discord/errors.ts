/** Something only the operator can mend. The message is one line with the cause and the remedy, and no secret. */
export class SetupError extends Error {}

export const TOKEN_REMEDY =
  'Open https://discord.com/developers/applications, choose or create your application, press Bot > Reset Token, ' +
  'and set DISCORD_TOKEN to the result, in the environment or in a .env file.';
