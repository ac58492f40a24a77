import { SetupError } from '../discord/errors.ts';
import { StoreError } from '../store/errors.ts';

/** Whether the message says all that the operator needs, so that a stack trace would only bury it. */
export function isOperatorError(error: unknown): error is Error {
  return error instanceof SetupError || error instanceof StoreError;
}
