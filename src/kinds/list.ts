import type { Kind } from '../service/kind.ts';
import { challenge } from './challenge.ts';
import { channel } from './channel.ts';
import { crack } from './crack.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { race } from './race.ts';
import { solo } from './solo.ts';

export const KINDS = { solo, channel, challenge, daily, crack, duel, race };

type GameOf<K> = K extends Kind<infer G> ? G : never;

/** A game of any kind. */
export type Game = GameOf<(typeof KINDS)[keyof typeof KINDS]>;
