// The hub's own code for an exchange, on SQLite, without the HTTP around it.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '$hub/db/store';
import { exchange } from '$hub/record/exchange';
import { RunWriter } from '$hub/runs/writer';

export class SqliteHub {
  private backups = 0;

  constructor(
    private readonly hall,
    private readonly folder: string
  ) {}

  private get data() {
    return join(this.folder, 'data');
  }

  async start() {
    const store = await openStore({ data: this.data }, console.error);
    this.context = { store, now: () => this.hall.now, announce() {} };
    this.writer = new RunWriter(this.context);
    return this;
  }

  stop() {
    return this.context.store.close();
  }

  async post(request, isOrganiser) {
    const answer = await exchange(this.context, this.writer, {
      eventId: request.bundle.eventId,
      role: isOrganiser ? 'organiser' : 'booth',
      body: JSON.parse(JSON.stringify(request)),
      metered: (work) => work()
    });
    return JSON.parse(JSON.stringify(answer));
  }

  async backUp() {
    await this.stop();
    cpSync(this.data, join(this.folder, `${this.backups++}`), { recursive: true });
    await this.start();
  }

  /** With no backup, it starts empty. */
  async restore(number) {
    await this.stop();
    rmSync(this.data, { recursive: true });
    if (this.backups > 0)
      cpSync(join(this.folder, `${number % this.backups}`), this.data, { recursive: true });
    await this.start();
  }
}
