export const HELP_LABELS = {
  crack: 'I think of a code',
  race: 'Race',
  channel: 'Channel game',
  challenge: 'Set a challenge',
  privacy: 'Privacy policy',
  report: 'Report a problem',
} as const;

export function helpText(hasSupportPage: boolean): string {
  return [
    '**Mastermind: crack the secret code**',
    'Each guess tells you how many symbols are in the right place, and how many in the wrong place.',
    '',
    '**On your own**',
    '`/mastermind start` plays digits, colours or words. Then `/guess`, or use the buttons.',
    '`/mastermind daily` is one code a day, the same for everyone.',
    '`/mastermind crack` lets me guess your code.',
    '',
    '**Together**',
    '`/mastermind start scope:channel` is one board for everyone here.',
    '`/mastermind race` is a game night: everyone cracks the same code, over several rounds.',
    '`/mastermind duel` gives two players the same code.',
    '`/mastermind challenge` sets your code for the channel.',
    '',
    '`/mastermind rules`, `hint`, `review` and `history` teach you, and `/stats` ranks you.',
    '-# Cannot see the boards? Use `/mastermind settings display:text`.',
    ...(hasSupportPage
      ? []
      : ["-# To report a problem, tell whoever hosts this bot. This server's admins know who added it."]),
  ].join('\n');
}

export const PRIVACY_POLICY = [
  '**Privacy policy**',
  'I store your Discord id and display name, your settings, your records and your games, with the ids of the servers and channels where you play. I use them only to run games and leaderboards.',
  'A finished game is kept for 30 days, and a record until you delete it. I read no messages, and send data to nobody but Discord.',
  "A server's members see your name and record there. You are on the global leaderboards only if you turn that on.",
  '`/mastermind data` exports or deletes all of it. What stays, under a hash of your id, is any exclusion from a leaderboard, and for two days which dailies and how many rated duels you began.',
].join('\n\n');
