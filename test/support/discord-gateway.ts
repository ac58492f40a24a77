import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import {
  GatewayCloseCodes as Close,
  type GatewayIdentifyData,
  type GatewayResumeData,
  type GatewaySendPayload,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER } from './discord-payloads.ts';

const HEARTBEAT_INTERVAL = 41_250;
const REPLAY_LIMIT = 2000;

/** One identify, which outlives its connection so that it can be resumed. */
export class Session {
  readonly id = randomUUID();
  readonly openedAt = performance.now();
  socket?: WebSocket;
  resumes = 0;
  #sequence = 0;
  readonly #recent: string[] = [];
  readonly identify: GatewayIdentifyData;

  constructor(identify: GatewayIdentifyData) {
    this.identify = identify;
  }

  get shard(): [id: number, count: number] {
    return this.identify.shard ?? [0, 1];
  }

  /** Direct messages go to shard 0. */
  serves(guildId = '0'): boolean {
    const [id, count] = this.shard;
    return count === 1 || Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
  }

  dispatch(event: string, json: string): void {
    const frame = `{"op":0,"t":"${event}","s":${++this.#sequence},"d":${json}}`;
    this.#recent[this.#sequence % REPLAY_LIMIT] = frame;
    this.socket?.send(frame);
  }

  resume(socket: WebSocket, seen: number): boolean {
    if (this.#sequence - seen >= REPLAY_LIMIT) return false;
    this.socket = socket;
    this.resumes++;
    for (let s = seen + 1; s <= this.#sequence; s++) socket.send(this.#recent[s % REPLAY_LIMIT] as string);
    this.dispatch('RESUMED', '{}');
    return true;
  }

  /** Closes the connection with this code, or without one cuts it as a network fault would. */
  drop(code?: number): void {
    if (code) this.socket?.close(code);
    else this.socket?.terminate();
    this.socket = undefined;
  }
}

export class Gateway {
  /** Every session that can still be used or resumed, oldest first. */
  readonly sessions: Session[] = [];
  identifies = 0;
  /** Answers each identify by closing with this code. */
  refuseWith?: number;
  readonly #server: WebSocketServer;
  readonly #wires = new WeakMap<WebSocket, Socket>();
  readonly url: string;
  private readonly token: string;

  constructor(server: Server, url: string, token: string) {
    this.url = url;
    this.token = token;
    this.#server = new WebSocketServer({ server }).on('connection', (socket, request) => {
      this.#wires.set(socket, request.socket);
      this.#greet(socket);
    });
  }

  get connected(): Session[] {
    return this.sessions.filter((session) => session.socket);
  }

  /** Drops every connection: see `Session.drop`. */
  drop(code?: number): void {
    for (const session of this.connected) session.drop(code);
  }

  /** Sends all that `work` dispatches to a session in one write. */
  batch({ socket }: Session, work: () => void): void {
    const wire = socket && this.#wires.get(socket);
    wire?.cork();
    work();
    wire?.uncork();
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.sessions.find((candidate) => candidate.socket === socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.sessions.splice(this.sessions.indexOf(session), 1);
    });
    socket.on('message', (data) => {
      const payload: GatewaySendPayload = JSON.parse(String(data));
      if (payload.op === Op.Identify) this.#identify(socket, payload.d);
      else if (payload.op === Op.Resume) this.#resume(socket, payload.d);
      else if (payload.op === Op.Heartbeat) {
        socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      }
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL } }));
  }

  #identify(socket: WebSocket, identify: GatewayIdentifyData): void {
    this.identifies++;
    const session = new Session(identify);
    const [id, count] = session.shard;
    const refusal =
      this.refuseWith ??
      (identify.token !== this.token ? Close.AuthenticationFailed : id >= count ? Close.InvalidShard : undefined);
    if (refusal) {
      socket.close(refusal);
      return;
    }
    session.socket = socket;
    this.sessions.push(session);
    const ready = {
      v: 10,
      user: BOT_USER,
      guilds: [],
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
      application: { id: APPLICATION_ID, flags: 0 },
    };
    session.dispatch('READY', JSON.stringify(ready));
  }

  #resume(socket: WebSocket, { token, session_id, seq }: GatewayResumeData): void {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (token !== this.token) socket.close(Close.AuthenticationFailed);
    else if (!session?.resume(socket, seq)) socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }
}
