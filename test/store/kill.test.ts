import { expect, test } from 'vitest';
import { expectWholeCommits, run } from './processes.ts';
import { open, stores } from './stores.ts';

for (const { name, available, create } of stores) {
  test.skipIf(!available)(`${name}: processes that race and are killed lose no commit and double none`, async () => {
    const location = await create();
    const [first, second] = [run('writer.js', location), run('writer.js', location)];
    await Promise.all([first.printed(60), second.printed(60)]);
    await first.kill();
    await second.printed(second.lines.length + 60);
    await second.kill();

    const answered = [...first.lines, ...second.lines].map(Number);
    expect(new Set(answered).size).toBe(answered.length);
    expect(await expectWholeCommits(await open(location))).toBeGreaterThanOrEqual(Math.max(...answered));
  });
}
