import { writeFileSync } from 'node:fs';
import { MESSAGE_TYPES, messageTypes } from './message-types.ts';

writeFileSync(MESSAGE_TYPES, messageTypes());
