/** A child of a class. Pupils and classes are known on the teacher's device only. */
export interface Pupil {
  readonly id: string;
  readonly name: string;
  /** Other names under which this pupil's results arrive: a nickname, a misspelling, a former name. */
  readonly otherNames: readonly string[];
  /** The ids of the lists made for this pupil alone, which classmates are not expected to hand in. */
  readonly ownLists?: readonly string[];
}

/** An assignment that went to a class. */
export interface Sent {
  /** The assignment's. */
  readonly id: string;
  readonly title: string;
  /** When it first went, in milliseconds. */
  readonly at: number;
}

export interface Class {
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly Pupil[];
  readonly assignments: readonly Sent[];
}

/** Equal for « Léa » and « LEA ». Nothing but case and accents is ignored: « Louis E. » is not « Louise ». */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

export function isSameSpelling(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

export function byName(first: { readonly name: string }, second: { readonly name: string }): number {
  return first.name.localeCompare(second.name, "fr", { numeric: true });
}

/** The pupil who bears this name, or for whom the teacher has said that it stands. Nobody if two could. */
export function pupilNamed({ pupils }: Class, name: string): Pupil | undefined {
  const spelled = pupils.find((pupil) => namesOf(pupil).some((own) => isSameSpelling(own, name)));
  if (spelled) return spelled;
  const key = nameKey(name);
  const alike = pupils.filter((pupil) => namesOf(pupil).some((own) => nameKey(own) === key));
  return alike.length === 1 ? alike[0] : undefined;
}

export function namesOf({ name, otherNames }: Pupil): string[] {
  return [name, ...otherNames];
}

function hasPupilCalled({ pupils }: Class, name: string): boolean {
  return pupils.some((pupil) => isSameSpelling(pupil.name, name));
}

/** A name stands for one pupil at most, so it is taken from one before it is given to another. */
export function forgetName(group: Class, name: string): Class {
  const pupils = group.pupils.map((pupil) => ({
    ...pupil,
    otherNames: pupil.otherNames.filter((other) => !isSameSpelling(other, name)),
  }));
  return { ...group, pupils };
}

function changePupil(group: Class, pupilId: string, change: (pupil: Pupil) => Pupil): Class {
  return { ...group, pupils: group.pupils.map((pupil) => (pupil.id === pupilId ? change(pupil) : pupil)) };
}

/** From now on, results that bear this name are this pupil's. Nobody is given a classmate's own name. */
export function rememberName(group: Class, name: string, pupilId: string): Class {
  if (hasPupilCalled(group, name)) return group;
  return changePupil(forgetName(group, name), pupilId, (pupil) => ({
    ...pupil,
    otherNames: [...pupil.otherNames, name],
  }));
}

/** The former name is remembered, since the tablets show it until they are set up again. */
export function renamePupil(group: Class, pupilId: string, name: string): Class {
  const former = group.pupils.find(({ id }) => id === pupilId)?.name;
  const isTaken = group.pupils.some((pupil) => pupil.id !== pupilId && isSameSpelling(pupil.name, name));
  if (former === undefined || isTaken) return group;
  const renamed = changePupil(forgetName(group, name), pupilId, (pupil) => ({ ...pupil, name }));
  return rememberName(renamed, former, pupilId);
}

/** Those whose id or name is already there are not added, so that doing it twice changes nothing. */
export function addPupils(group: Class, pupils: readonly Pupil[]): Class {
  let grown = group;
  for (const added of pupils) {
    const { id, name, otherNames } = added;
    const twin = grown.pupils.find((pupil) => pupil.id === id || isSameSpelling(pupil.name, name));
    if (!twin) {
      grown = { ...grown, pupils: [...forgetName(grown, name).pupils, { ...added, otherNames: [] }] };
    }
    for (const other of otherNames) {
      if (!pupilNamed(grown, other)) grown = rememberName(grown, other, twin?.id ?? id);
    }
  }
  return grown;
}

export function addOwnList(group: Class, pupilId: string, listId: string): Class {
  return changePupil(group, pupilId, (pupil) => ({
    ...pupil,
    ownLists: [...(pupil.ownLists ?? []), listId],
  }));
}

export function classOfAssignment(classes: readonly Class[], assignmentId: string): Class | undefined {
  return classes.find(({ assignments }) => assignments.some(({ id }) => id === assignmentId));
}

/** An assignment goes to one class at most. Sent again, it takes its new title and keeps its date. */
export function send(classes: readonly Class[], sent: Sent, classId: string | undefined): Class[] {
  return classes.map((group) => {
    const others = group.assignments.filter(({ id }) => id !== sent.id);
    if (group.id !== classId) return { ...group, assignments: others };
    const at = group.assignments.find(({ id }) => id === sent.id)?.at ?? sent.at;
    const assignments = [...others, { id: sent.id, title: sent.title, at }];
    return { ...group, assignments: assignments.sort((first, second) => first.at - second.at) };
  });
}

/** Adds the classes, pupils and assignments that are missing, and changes none that is there. */
export function mergeClasses(present: readonly Class[], incoming: readonly Class[]): Class[] {
  let merged = [...present];
  for (const { id, name, pupils, assignments } of incoming) {
    if (!merged.some((group) => group.id === id)) merged.push({ id, name, pupils: [], assignments: [] });
    merged = merged.map((group) => (group.id === id ? addPupils(group, pupils) : group));
    for (const sent of assignments) {
      if (!classOfAssignment(merged, sent.id)) merged = send(merged, sent, id);
    }
  }
  return merged;
}
