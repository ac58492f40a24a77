import { allCodes } from '../../src/game/codes.ts';
import { MODE_NAMES, MODES, type Mode } from '../../src/game/rules.ts';
import type { Visitor } from '../../test/playground/browser.ts';

interface Stage {
  readonly visitor: Visitor;
  /** Changes player, in the scene's own channel. */
  become(player: string): Promise<void>;
  /** Photographs the newest message. */
  shoot(name: string): Promise<void>;
}

type Scene = (stage: Stage) => Promise<void>;

/** Guesses that ignore the feedback, spread over all the codes. */
function blindGuesses(mode: Mode, count: number): string[] {
  const codes = allCodes(MODES[mode].rules);
  return Array.from({ length: count }, (_, turn) => codes[(turn * 433 + 51) % codes.length] as string);
}

const RULED_OUT = { digits: ['3', '4'], colors: ['Yellow', 'Orange'], letters: ['E', 'A'] };

function modeScene(mode: Mode): Scene {
  return async ({ visitor, shoot }) => {
    await visitor.type(`/mastermind start mode:${mode}`);
    await shoot(`${mode}-new`);
    for (const guess of blindGuesses(mode, 4)) await visitor.type(guess);
    if (MODES[mode].rules.symbols === 'colors' && !(await visitor.read()).includes('You win!')) {
      await visitor.press('Blue', 'Yellow');
    }
    await shoot(`${mode}-playing`);
    if (!(await visitor.read()).includes('You win!')) {
      await visitor.press('More');
      await shoot(`${mode}-menu`);
      await visitor.press('Notes', ...RULED_OUT[MODES[mode].rules.symbols]);
      await shoot(`${mode}-notes`);
    }
    await visitor.type(`/mastermind rules mode:${mode}`);
    await shoot(`${mode}-rules`);
  };
}

export const SCENES: Record<string, Scene> = {
  ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, modeScene(mode)])),

  async endings({ visitor, shoot }): Promise<void> {
    await visitor.type('/mastermind start mode:colors');
    await visitor.solve('colors');
    await shoot('win');
    await visitor.press('Review');
    await shoot('review');
    await visitor.type('/mastermind settings sound:true');
    await shoot('settings');
    await visitor.type('/mastermind start mode:super difficulty:0');
    for (const guess of blindGuesses('super', 7)) await visitor.type(guess);
    await shoot('loss');
    await visitor.press('Review');
    await shoot('review-of-loss');
  },

  async long({ visitor, shoot }): Promise<void> {
    await visitor.type('/mastermind start');
    for (const guess of blindGuesses('digits', 30)) await visitor.type(guess);
    await shoot('thirty-guesses');
  },

  async help({ visitor, shoot }): Promise<void> {
    await visitor.type('9087');
    await shoot('no-game');
    await visitor.type('/mastermind start practice:true strict:true');
    await shoot('practice');
    await visitor.type('1123');
    await shoot('refusal');
    await visitor.type('1234');
    await visitor.type('/mastermind hint');
    await shoot('hint');
  },

  async channel({ visitor, become, shoot }): Promise<void> {
    await visitor.type('/mastermind start mode:colors scope:channel');
    await shoot('channel-new');
    for (const [turn, guess] of blindGuesses('colors', 4).entries()) {
      await become(['Bob', 'Carol', 'Maximilian the Codebreaker', 'Bob'][turn] as string);
      await visitor.type(guess);
    }
    await shoot('channel-playing');
    await visitor.press('Guess', 'Green');
    await shoot('channel-pad');
    await visitor.type('/mastermind settings display:text');
    await visitor.type('/mastermind board');
    await shoot('text-display');
  },

  async daily({ visitor, shoot }): Promise<void> {
    await visitor.type('/mastermind daily mode:colors');
    await shoot('daily-new');
    await visitor.solve('colors');
    await shoot('daily-win');
    await visitor.press('Share');
    await shoot('daily-share');
  },

  async duel({ visitor, become, shoot }): Promise<void> {
    await become('Bob');
    await visitor.type('/mastermind duel opponent:@Carol');
    await shoot('duel-invitation');
    await become('Carol');
    await visitor.press('Accept');
    await shoot('duel-accepted');
    await visitor.press('Play');
    await visitor.solve('digits');
    await shoot('duel-waiting');
    await become('Bob');
    await visitor.press('Play');
    await visitor.solve('digits', { turns: 2 });
    await visitor.type('quit');
    await visitor.press('End the game');
    await shoot('duel-result');
  },

  async race({ visitor, become, shoot }): Promise<void> {
    await become('Alice');
    await visitor.type('/mastermind race mode:colors');
    await visitor.press('Play');
    await visitor.solve('colors');
    await shoot('race-solved');
    for (const [player, turns] of Object.entries({ Bob: 3, Carol: 2, Dave: 1 })) {
      await become(player);
      await visitor.press('Play');
      for (const guess of blindGuesses('colors', turns)) await visitor.type(guess);
    }
    // Someone who has not played sees the public card alone, which follows the race a moment behind.
    await become('Erin');
    await visitor.lastMessage.getByText('Dave · 1 guess').waitFor();
    await shoot('race');
    await become('Alice');
    await visitor.press('Standings', 'End the round', 'End the round');
    await visitor.lastMessage.getByText('Round 1 is over').waitFor();
    await shoot('race-result');
  },

  async challenge({ visitor, become, shoot }): Promise<void> {
    await visitor.type('/mastermind challenge');
    await visitor.answerModal('9087');
    await shoot('challenge-new');
    await become('Carol');
    await visitor.solve('digits');
    await shoot('challenge-won');
  },

  async crack({ visitor, shoot }): Promise<void> {
    await visitor.type('/mastermind crack mode:colors');
    await shoot('crack');
    for (const answer of ['1:1', '0:0', '0:0']) await visitor.pick(answer);
    await shoot('crack-contradiction');
  },

  async stats({ visitor, become, shoot }): Promise<void> {
    for (const [player, wins] of Object.entries({ Dave: 2, Erin: 4 })) {
      await become(player);
      for (let game = 0; game < wins; game++) {
        await visitor.type('/mastermind start');
        await visitor.solve('digits');
      }
    }
    await visitor.type('/stats');
    await shoot('stats');
  },
};
