import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Field, type Form, fieldsOf } from '../components.ts';
import { act } from './actions.ts';
import { update } from './state.ts';

function close(): void {
  update({ form: undefined });
}

function submit(event: SubmitEvent, formId: string): void {
  event.preventDefault();
  const answers = [...new FormData(event.target as HTMLFormElement).values()].map(String);
  void act({ do: 'submit', formId, answers });
  close();
}

// Lit hands over the element before it is in the document.
function open(dialog: Element | undefined): void {
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}

function fieldView({ label, description, input }: Field): TemplateResult {
  return html`<label>
    <strong>${label}</strong>
    ${description ? html`<small>${description}</small>` : nothing}
    <input
      name=${input.custom_id}
      autocomplete="off"
      autocapitalize="off"
      value=${input.value ?? ''}
      placeholder=${input.placeholder ?? ''}
      minlength=${input.min_length ?? nothing}
      maxlength=${input.max_length ?? nothing}
      ?required=${input.required ?? true}
    />
  </label>`;
}

/** The browser's own dialog, because the library's is too wide for a phone and predates labels. */
export function modalView({ id, modal }: Form): TemplateResult {
  return html`<dialog aria-label=${modal.title} @close=${close} ${ref(open)}>
    <form @submit=${(event: SubmitEvent) => submit(event, id)}>
      <h2>${modal.title}</h2>
      ${fieldsOf(modal).map(fieldView)}
      <footer>
        <button type="button" @click=${close}>Cancel</button>
        <button class="primary">Submit</button>
      </footer>
    </form>
  </dialog>`;
}
