import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { controlId } from '../service/controls.ts';
import { paragraphs } from './card.ts';
import type { Translate } from './catalogues.ts';
import { button, type Message, type Row, row } from './components.ts';

/** The host's own pages. */
export interface Links {
  readonly privacyUrl?: string | undefined;
  readonly supportUrl?: string | undefined;
}

function link(label: string, url: string): Row['components'][number] {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

function helpText(t: Translate, hasSupportPage: boolean): string {
  const notes = [t('help-display'), ...(hasSupportPage ? [] : [t('help-report')])].map((note) => `-# ${note}`);
  return paragraphs([t('help-intro')], [t('help-alone')], [t('help-together')], [t('help-learn'), ...notes]);
}

/** The games for several players are offered only `inCompany`. */
export function helpMessage(t: Translate, { privacyUrl, supportUrl }: Links, inCompany: boolean): Message {
  const alone = [
    button(t('button-start'), controlId('start', undefined, undefined), ButtonStyle.Primary),
    button(t('button-daily'), controlId('daily', undefined)),
    button(t('button-crack'), controlId('crack', undefined)),
  ];
  const together = [
    button(t('button-race'), controlId('race')),
    button(t('button-channel'), controlId('together')),
    button(t('button-challenge'), controlId('challenge', undefined)),
  ];
  const pages = [
    privacyUrl ? link(t('button-privacy'), privacyUrl) : button(t('button-privacy'), controlId('privacy')),
    ...(supportUrl ? [link(t('button-report'), supportUrl)] : []),
  ];
  return {
    content: helpText(t, supportUrl !== undefined),
    components: [row(...alone), ...(inCompany ? [row(...together)] : []), row(...pages)],
  };
}
