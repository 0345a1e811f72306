import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Detail } from "../../../shared/core/play.ts";
import { detailIn, type DetailRow } from "../../../shared/protocol/detail-rows.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";

/** The detail of each word that can follow one path. */
type Branch = Record<string, DetailRow>;

/** The names, costs and warnings of a prompt's offers. Branches that are wanted together come in one request. */
export class Details {
  private readonly branches = new Map<string, Promise<Branch>>();
  private unsent: { paths: Path[]; answer: Promise<Branch[]> } | null = null;

  constructor(private readonly ask: (paths: Path[]) => Promise<Branch[]>) {}

  /** Undefined for a path that the server does not offer. */
  async of(path: Path): Promise<Detail | undefined> {
    const parent = path.slice(0, -1);
    const key = JSON.stringify(parent);
    const branch = this.branches.get(key) ?? this.fetch(parent);
    this.branches.set(key, branch);
    const row = (await branch)[nth(path, parent.length)];
    return row && detailIn(row);
  }

  forget(): void {
    this.branches.clear();
  }

  private async fetch(path: Path): Promise<Branch> {
    if (!this.unsent || this.unsent.paths.length === LIMITS.pathsPerDetails) {
      const paths: Path[] = [];
      const answer = Promise.resolve().then(() => {
        this.unsent = null;
        return this.ask(paths);
      });
      this.unsent = { paths, answer };
    }
    const index = this.unsent.paths.push(path) - 1;
    return nth(await this.unsent.answer, index);
  }
}
