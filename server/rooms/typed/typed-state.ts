import { StateView, t, type MapSchema, type Schema } from "@colyseus/schema";
import { must } from "../../../shared/core/lists.ts";
import type { Viewer } from "../../../shared/core/play.ts";
import type { OwnDocument, PublicDocument } from "../../../shared/protocol/live.ts";
import type { RoomShape } from "../../../shared/protocol/typed.ts";
import { ReferenceIds } from "../internals.ts";
import { classOf } from "./reconcile.ts";
import { roomShape } from "./shapes.ts";

type Declarations = Parameters<typeof roomShape>[0];

interface Classes {
  shape: RoomShape;
  everyone: ReturnType<typeof classOf>;
  own: ReturnType<typeof classOf>;
}

const known = new WeakMap<Declarations, Classes>();

/** A game's Colyseus classes, made from its declarations when they are first needed. */
export function classesOf(declarations: Declarations): Classes {
  let classes = known.get(declarations);
  if (!classes) {
    const shape = roomShape(declarations);
    const own = classOf(shape.own);
    classes = { shape, own, everyone: classOf(shape.everyone, { viewers: t.map(own.Class).view() }) };
    known.set(declarations, classes);
  }
  return classes;
}

/** A room's state field by field: the match and its `table`, and in `viewers` each one's prompt and `secret`. */
export class TypedState {
  readonly root: Schema & { viewers: MapSchema<Schema> };
  private readonly classes: Classes;
  private readonly viewers = new Map<Viewer, { lane: number; entry: Schema; view: StateView }>();
  private ids: ReferenceIds | undefined;

  constructor(
    declarations: Declarations,
    private readonly seats: number,
  ) {
    this.classes = classesOf(declarations);
    this.root = new this.classes.everyone.Class() as TypedState["root"];
  }

  /** Makes an entry that only the view that is returned can see. */
  addViewer(viewer: Viewer): StateView {
    const [lane, entry, view] = [this.viewers.size, new this.classes.own.Class(), new StateView()];
    this.ids ??= new ReferenceIds(this.root, this.seats + 1);
    this.ids.within(lane, () => this.root.viewers.set(String(viewer ?? "spectator"), entry));
    view.add(entry);
    this.viewers.set(viewer, { lane, entry, view });
    return view;
  }

  /** Returns whether anything changed, as `writeOwn` does. */
  writePublic({ info, table }: PublicDocument): boolean {
    return this.classes.everyone.write(this.root, { ...info, table });
  }

  writeOwn(viewer: Viewer, document: OwnDocument): boolean {
    const { lane, entry, view } = must(this.viewers.get(viewer));
    return must(this.ids).within(lane, () => this.classes.own.write(entry, document, view));
  }
}
