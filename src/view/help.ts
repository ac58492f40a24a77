import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { LABELS } from '../locales/common.ts';
import { HELP_LABELS, helpText } from '../locales/help.ts';
import { controlId } from '../service/controls.ts';
import { button, type Message, type Row, row } from './components.ts';

/** The host's own pages. */
export interface Links {
  readonly privacyUrl?: string | undefined;
  readonly supportUrl?: string | undefined;
}

function link(label: string, url: string): Row['components'][number] {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

/** The games for several players are offered only `inCompany`. */
export function helpMessage({ privacyUrl, supportUrl }: Links, inCompany: boolean): Message {
  const alone = [
    button(LABELS.start, controlId('start', undefined, undefined), ButtonStyle.Primary),
    button(LABELS.daily, controlId('daily', undefined)),
    button(HELP_LABELS.crack, controlId('crack', undefined)),
  ];
  const together = [
    button(HELP_LABELS.race, controlId('race')),
    button(HELP_LABELS.channel, controlId('together')),
    button(HELP_LABELS.challenge, controlId('challenge', undefined)),
  ];
  const pages = [
    privacyUrl ? link(HELP_LABELS.privacy, privacyUrl) : button(HELP_LABELS.privacy, controlId('privacy')),
    ...(supportUrl ? [link(HELP_LABELS.report, supportUrl)] : []),
  ];
  return {
    content: helpText(supportUrl !== undefined),
    components: [row(...alone), ...(inCompany ? [row(...together)] : []), row(...pages)],
  };
}
