import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { APIInteraction, APIInteractionResponse, APIMessage } from 'discord-api-types/v10';
import { Channels } from './discord-channels.ts';
import { Clock, timeOfSnowflake } from './discord-clock.ts';
import { EmojiShelf } from './discord-emoji.ts';
import { postSigned, VERIFY_KEY } from './discord-endpoint.ts';
import { DEADLINE, Exchange, Refusal, refuseFaults } from './discord-exchange.ts';
import { Gateway, type Session } from './discord-gateway.ts';
import { type Command, commandFaults, type MessageBody } from './discord-limits.ts';
import { APPLICATION_ID, BOT_USER, idOf, type Seat } from './discord-payloads.ts';
import { type Call, callOf, type Fault, parseBody, parseJson, sendBan, sendFault, sendJson } from './discord-rest.ts';
import { Player, type Venue } from './player.ts';

const DEFERRAL_PATIENCE = 20_000;
const ENTRY_POINT = 4;

/** A gateway session, or the URL of an HTTP endpoint. */
export type Target = Session | string;

/** Says where the copies of an event go, and after how many milliseconds: several repeat it, and delays reorder. */
export type Route = (targets: readonly Target[], interaction: APIInteraction) => { to: Target; delay?: number }[];

/** What a player sees as "The application did not respond". */
export class NoAnswer extends Error {
  readonly exchange: Exchange;

  constructor(exchange: Exchange) {
    super(`No answer in time to ${JSON.stringify(exchange.interaction.data)}`);
    this.exchange = exchange;
  }
}

/** Discord on loopback: its gateway, its REST API and its calls to an HTTP endpoint. */
export class StandIn implements Venue {
  readonly token = `${btoa(APPLICATION_ID).replaceAll('=', '')}.stand.in-for-a-bot-token`;
  /** For DISCORD_API_URL. */
  readonly apiUrl: string;
  readonly gateway: Gateway;
  readonly clock = new Clock(Date.now);
  readonly messages = new Map<string, APIMessage>();
  readonly channels = new Channels(this.messages, () => this.clock.now);
  readonly emoji = new EmojiShelf();
  /** By interaction token. */
  readonly exchanges = new Map<string, Exchange>();
  readonly calls: Call[] = [];
  /** Calls to `GET /gateway`, which a bot makes at times of its own choosing, and so are not among `calls`. */
  readonly pings: Call[] = [];
  /** How many connections have been opened, the gateway's among them. */
  connections = 0;
  /** Milliseconds between carrying out a call and answering it. */
  latency = 0;
  /** Every rule of Discord's that a bot broke. */
  readonly violations: string[] = [];
  /** Registered commands, under `global` or a server's id. */
  readonly registered = new Map<string, Command[]>();
  /** While there are any, interactions are posted to these URLs and not sent over the gateway. */
  readonly endpoints = new Set<string>();
  /** The shard count that `GET /gateway/bot` recommends. */
  shards = 1;
  /** The seconds that a 429 asks a bot to wait. */
  retryAfter = 0.1;
  /** What the application has as its Interactions Endpoint URL. */
  endpointUrl: string | null = null;
  /** Decides, for each REST call, whether Discord fails. */
  fault?: (call: Call) => Fault | undefined;
  /** By default the targets take turns. */
  route: Route = (targets) => [{ to: targets[this.#turn++ % targets.length] as Target }];
  /** Sees each request first, and takes it over by returning true. For load, where checking would cost too much. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  #turn = 0;
  #bannedUntil = 0;
  readonly #planned: { route: Call['route']; fault: Fault }[] = [];
  readonly #unanswered = new Set<ServerResponse>();
  readonly #waiting = new Map<Exchange, (error?: Error) => void>();
  private readonly server: Server;

  constructor(server: Server) {
    this.server = server;
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gateway = new Gateway(server, `ws://${host}`, this.token);
    server.on('connection', () => this.connections++);
    server.on('request', (request, response) => {
      if (this.intercept?.(request, response)) return;
      const chunks: Buffer[] = [];
      request.on('data', (chunk) => chunks.push(chunk));
      request.on('end', () => this.#serve(callOf(request), Buffer.concat(chunks), response));
    });
  }

  get commands(): Command[] {
    return [...this.registered.values()].flat();
  }

  player(name: string, seat?: Seat): Player {
    return new Player(this, name, seat);
  }

  /** Fails the next calls to a route, one for each fault. */
  failNext(route: Call['route'], ...faults: Fault[]): void {
    this.#planned.push(...faults.map((fault) => ({ route, fault })));
  }

  /** Refuses every call for a time, as Discord does to an address that has made too many bad ones. */
  ban(seconds: number): void {
    this.#bannedUntil = performance.now() + 1000 * seconds;
  }

  /** The three seconds count from the time in the interaction's id. */
  deliver(interaction: APIInteraction): Promise<Exchange> {
    const exchange = new Exchange(interaction, this.messages, this.clock.now - timeOfSnowflake(interaction.id));
    this.exchanges.set(interaction.token, exchange);
    this.channels.learn(interaction);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => finish(new NoAnswer(exchange));
      let timer = setTimeout(() => {
        if (exchange.response) timer = setTimeout(giveUp, DEFERRAL_PATIENCE);
        else giveUp();
      }, DEADLINE + 10);
      const finish = (error?: Error): void => {
        clearTimeout(timer);
        this.#waiting.delete(exchange);
        if (error) reject(error);
        else resolve(exchange);
      };
      this.#waiting.set(exchange, finish);
      this.repeat(interaction);
    });
  }

  /** Sends an interaction that was delivered before once more. */
  repeat(interaction: APIInteraction): void {
    const exchange = this.exchanges.get(interaction.token) as Exchange;
    const targets = this.#targets(interaction);
    if (targets.length === 0) return;
    for (const { to, delay } of this.route(targets, interaction)) {
      if (delay) setTimeout(() => this.#send(exchange, to), delay);
      else void this.#send(exchange, to);
    }
  }

  /** Cuts the connections of the calls that met silence, so that a bot need not wait out its patience. */
  endSilence(): void {
    for (const response of this.#unanswered) response.destroy();
    this.#unanswered.clear();
  }

  closeIdleConnections(): void {
    this.server.closeIdleConnections();
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  /** With no connection open, an event waits in the latest session for a resume. */
  #targets({ guild_id }: APIInteraction): Target[] {
    if (this.endpoints.size > 0) return [...this.endpoints];
    const sessions = this.gateway.sessions.filter((session) => session.serves(guild_id));
    const connected = sessions.filter((session) => session.socket);
    return connected.length > 0 ? connected : sessions.slice(-1);
  }

  async #send(exchange: Exchange, to: Target): Promise<void> {
    exchange.allowance++;
    const json = JSON.stringify(exchange.interaction);
    if (typeof to !== 'string') return to.dispatch('INTERACTION_CREATE', json);
    // A process that is down gives no answer, which the deadline reports.
    const answer = await postSigned(to, json, this.clock.now).catch(() => undefined);
    if (!answer || (answer.status === 202 && !answer.text)) return;
    try {
      if (answer.status !== 200) throw new Refusal(answer.status, 0, `The endpoint answered ${answer.status}`);
      if (!answer.type.startsWith('application/json')) throw new Refusal(400, 0, `The endpoint sent ${answer.type}`);
      exchange.respond(parseJson(answer.text) as APIInteractionResponse);
      this.#settle(exchange);
    } catch (error) {
      this.#blame('endpoint', error as Error, exchange);
    }
  }

  async #serve(call: Call, bytes: Buffer, response: ServerResponse): Promise<void> {
    (call.route === 'ping' ? this.pings : this.calls).push(call);
    response.setHeader('date', new Date(this.clock.now).toUTCString());
    const banned = this.#bannedUntil - performance.now();
    if (banned > 0) sendBan(response, banned / 1000);
    else if (call.route === 'ping') sendJson(response, 200, { url: this.gateway.url });
    else await this.#answer(call, bytes, response);
    if (response.headersSent) call.status = response.statusCode;
  }

  async #answer(call: Call, bytes: Buffer, response: ServerResponse): Promise<void> {
    const planned = this.#planned.findIndex(({ route }) => route === call.route);
    const exchange = this.exchanges.get(call.params[1] ?? '');
    let send: () => void;
    try {
      await parseBody(call, bytes);
      const fault = planned >= 0 ? this.#planned.splice(planned, 1)[0]?.fault : this.fault?.(call);
      if (fault === 'nothing') this.#unanswered.add(response);
      const carriedOut = !fault || fault === 'lost';
      if (exchange && call.route === 'callback') {
        if (carriedOut) exchange.connections.push(response.req.socket);
        else exchange.inDoubt ||= fault !== 429;
      }
      const result = carriedOut ? this.#carryOut(call, exchange) : undefined;
      send = () =>
        fault ? sendFault(response, fault, this.retryAfter) : sendJson(response, result ? 200 : 204, result);
      if (exchange) this.#settle(exchange);
    } catch (error) {
      const { status = 400, code = 50035, message } = error as Refusal;
      send = () => sendJson(response, status, { code, message });
      // The close of an earlier connection may lie unread behind this request, or behind one that comes meanwhile.
      for (let seen = 0; code === 40060 && exchange && seen < exchange.attempts;) {
        seen = exchange.attempts;
        await nextTurn().then(() => nextTurn());
      }
      // A bot cannot know that a permission, a channel or a message has gone before it tries.
      const gone = [50013, 10003, 10008].includes(code) || (status === 401 && !exchange);
      // Nor can it know later, and perhaps in another process, that a response never arrived.
      const neverCame = code === 10015 && exchange?.missed;
      const blameless = gone || neverCame;
      if (!blameless) this.#blame(call.route, error as Error, exchange);
    }
    if (this.latency > 0) await sleep(this.latency);
    send();
  }

  #carryOut(call: Call, exchange: Exchange | undefined): object | undefined {
    const { route, headers, params, body, files } = call;
    if (!/^DiscordBot \(\S+, \S+\)/.test(headers['user-agent'] ?? '')) {
      throw new Refusal(403, 40333, 'The User-Agent is not "DiscordBot (url, version)"');
    }
    if (route === 'unknown') throw new Refusal(404, 0, `No route ${call.method} ${call.path}`);
    const inChannel = call.path.startsWith('/channels/');
    if (!inChannel && params[0] && params[0] !== (route === 'callback' ? exchange?.interaction.id : APPLICATION_ID)) {
      throw new Refusal(404, 10002, `Unknown id ${params[0]}`);
    }
    if (route === 'callback' || call.path.startsWith('/webhooks/')) {
      if (!exchange) throw new Refusal(404, 10015, 'Unknown Webhook');
      if (headers.authorization) this.violations.push(`${route}: the bot token was sent with an interaction token`);
      if (route === 'edit') return exchange.editOriginal(body as MessageBody, files);
      if (route === 'original') return exchange.original;
      if (route === 'delete') return void exchange.deleteOriginal();
      if (route === 'followUp') return exchange.followUp(body as MessageBody, files);
      exchange.respond(body as APIInteractionResponse, files);
      return undefined;
    }
    if (headers.authorization !== `Bot ${this.token}`) throw new Refusal(401, 0, '401: Unauthorized');
    const [channel = '', message = ''] = params;
    if (route === 'post') return this.channels.post(channel, body as MessageBody);
    if (route === 'editMessage') return this.channels.edit(channel, message, body as MessageBody);
    if (route === 'deleteMessage') return void this.channels.delete(channel, message);
    if (route === 'emoji') return this.emoji.serve(call.method, params[1], body) as object | undefined;
    if (route === 'gateway') {
      const limit = { total: 1000, remaining: 1000 - this.gateway.identifies, reset_after: 86_400_000 };
      return { url: this.gateway.url, shards: this.shards, session_start_limit: { ...limit, max_concurrency: 16 } };
    }
    if (route === 'application') return this.#application();
    const scope = params[1] ?? 'global';
    if (route === 'putCommands') {
      const isEntryPoint = ({ type }: Command): boolean => Number(type) === ENTRY_POINT;
      if (this.registered.get(scope)?.some(isEntryPoint) && !(body as Command[]).some(isEntryPoint)) {
        throw new Refusal(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.");
      }
      refuseFaults(commandFaults((body as Command[]).filter((command) => !isEntryPoint(command))));
      this.registered.set(scope, body as Command[]);
    }
    return (this.registered.get(scope) ?? []).map((command) => asRegistered(command, params[1]));
  }

  #application(): object {
    return {
      id: APPLICATION_ID,
      name: BOT_USER.username,
      description: '',
      icon: null,
      flags: 0,
      bot: BOT_USER,
      bot_public: true,
      bot_require_code_grant: false,
      verify_key: VERIFY_KEY,
      interactions_endpoint_url: this.endpointUrl,
      integration_types_config: { 0: {}, 1: {} },
    };
  }

  #settle(exchange: Exchange): void {
    if (exchange.response && (exchange.reply || !exchange.deferred)) this.#waiting.get(exchange)?.();
  }

  #blame(where: string, error: Error, exchange: Exchange | undefined): void {
    const repeated = error instanceof Refusal && error.code === 40060;
    if (repeated && exchange?.mayRepeat) return;
    if (error instanceof Refusal && error.code === 10015 && exchange?.takeProbe()) return;
    this.violations.push(`${where}: ${error.message}`);
    const late = error instanceof Refusal && error.code === 10062;
    if (exchange && !repeated) this.#waiting.get(exchange)?.(late ? new NoAnswer(exchange) : error);
  }
}

/** Discord gives a command back with its own fields added, and without `required: false` or empty lists. */
function asRegistered(command: Command, guild: string | undefined): object {
  const dropped = (key: string, value: unknown): boolean =>
    (['required', 'autocomplete'].includes(key) && !value) || (Array.isArray(value) && value.length === 0);
  const {
    contexts,
    integration_types = [0, 1],
    ...rest
  }: Command = JSON.parse(JSON.stringify(command, (key, value) => (dropped(key, value) ? undefined : value)));
  return {
    id: idOf(`command ${command.name}`),
    application_id: APPLICATION_ID,
    version: idOf(JSON.stringify(command)),
    type: 1,
    nsfw: false,
    default_member_permissions: null,
    ...rest,
    ...(guild ? { guild_id: guild } : { dm_permission: true, contexts: contexts ?? null, integration_types }),
  };
}

export async function startDiscord(): Promise<StandIn> {
  // Like Discord, it sends no Keep-Alive header, so a client decides for itself how long to keep a connection.
  const server = createServer({ keepAliveTimeout: 0 }).listen({ port: 0, host: '127.0.0.1', backlog: 4096 });
  await once(server, 'listening');
  return new StandIn(server);
}
