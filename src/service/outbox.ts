import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { DEADLINES, keyOf, table } from '../store/tables.ts';
import type { Context } from './context.ts';

/** What a message is about. Its text is written only when it is sent, by the command that has the topic. */
const subjectSchema = z.object({ topic: z.string(), id: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

/** Messages that could not be posted, and go with a reply instead. `toldAt` is when a reply last carried one. */
export const newsSchema = z.array(subjectSchema.extend({ toldAt: z.number().optional() }));
export type News = z.infer<typeof newsSchema>;

/** By `topic:id`: a message that is waiting to be sent. The stamp tells whether it was asked for again while it was being sent. */
export const letters = table('letter', subjectSchema.extend({ due: z.number(), stamp: z.string() }));

/**
 * Asks for an edit or a post, in the commit that causes it. A letter holds no text and replaces any that is waiting on
 * the same subject, so only the newest state is sent. It reads nothing, so a crowd does not contend for it.
 */
export function sendLater({ tx, now }: Context, subject: Subject, due = now): void {
  const id = `${subject.topic}:${subject.id}`;
  tx.put(letters, id, { ...subject, due, stamp: randomUUID() });
  tx.rank(DEADLINES, keyOf(letters, id), due);
}
