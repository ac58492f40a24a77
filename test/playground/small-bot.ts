import { type APIInteractionResponseCallbackData, InteractionResponseType } from 'discord.js';
import type { Bot } from '../../src/commands/dispatch/bot.ts';

export const LINK = 'https://example.com/manual';
export const TILE = { id: '100000000000000001', name: 'd1' };
/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const tile = `<:${TILE.name}:${TILE.id}>`;

/** One of everything that a playground has to draw. */
export const SAMPLER: APIInteractionResponseCallbackData = {
  content: `**Words** beside the embed ${tile}`,
  embeds: [
    {
      title: `${tile} Title`,
      description: `Row ${tile}`,
      fields: [{ name: `Field ${tile}`, value: `Value ${tile}` }],
      image: { url: 'attachment://chart.png' },
      footer: { text: `Footer ${tile}` },
    },
  ],
  attachments: [{ id: '0', filename: 'chart.png', description: 'Codes left by turn' }],
  components: [
    {
      type: 1,
      components: [
        { type: 2, style: 2, custom_id: 'one', label: 'One', emoji: TILE },
        { type: 2, style: 5, url: LINK, label: 'Manual' },
      ],
    },
    {
      type: 1,
      components: [
        {
          type: 3,
          custom_id: 'notes',
          options: [{ label: 'Cross out', value: 'x', description: 'Dims it', emoji: TILE }],
        },
      ],
    },
  ],
};

/** Has only `/mastermind help`, and answers everything with the sampler. */
export const smallBot = {
  definitions: [
    { name: 'mastermind', description: 'Play', options: [{ type: 1, name: 'help', description: 'Get help' }] },
  ],
  handle: async () => ({
    response: { type: InteractionResponseType.ChannelMessageWithSource, data: SAMPLER },
    files: [{ name: 'chart.png', type: 'image/png', data: PIXEL }],
  }),
  finisher: () => async () => 'sent',
} as unknown as Bot;
