/**
 * A stand-in for the SCORM 1.2 side of Moodle, written from what its source does. It stands alone, so that a
 * browser test can run it in a page. `server` is what the database holds, and outlives a sitting.
 */
export function moodleApi(server, { mode = "normal", network = {} } = {}) {
  const FORMATS = {
    suspend_data: /^.{0,4096}$/s,
    lesson_status: /^(passed|completed|failed|incomplete|browsed)$/,
    exit: /^(time-out|suspend|logout|)$/,
    session_time: /^\d{2,4}:\d\d:\d\d$/,
    raw: /^(100|\d\d?(\.\d\d?)?)$/,
    min: /^(100|\d\d?(\.\d\d?)?)$/,
    max: /^(100|\d\d?(\.\d\d?)?)$/,
    id: /^[!-~]{0,255}$/,
    type: /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/,
    pattern: /^.{0,255}$/,
    student_response: /^.{0,255}$/,
    result: /^(correct|wrong|unanticipated|neutral)$/,
  };
  const [STATUS, TIME, TOTAL] = ["lesson_status", "session_time", "total_time"].map(
    (name) => `cmi.core.${name}`,
  );
  // The saved state comes with the player's page.
  const page = { [STATUS]: "not attempted", ...server };
  const takenForSent = { ...page };
  const count = () => Object.keys(page).filter((element) => element.endsWith(".id")).length;
  const seconds = (time = "0") => time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

  function store(extra = {}) {
    const changed = Object.entries(page).filter(
      ([key, value]) => key !== TIME && takenForSent[key] !== value,
    );
    Object.assign(takenForSent, page);
    // When the request fails it tries a beacon, and reports success.
    if (network.isDown?.()) return "true";
    if (network.refuses?.()) return "false";
    Object.assign(server, Object.fromEntries(changed), extra);
    return "true";
  }

  return {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "0",
    LMSGetValue(element) {
      const credit = mode === "normal" ? "credit" : "no-credit";
      const given = {
        "cmi.core.lesson_mode": mode,
        "cmi.core.credit": credit,
        "cmi.interactions._count": count(),
      };
      return String(given[element] ?? page[element] ?? "");
    },
    // It takes what a package writes in every mode.
    LMSSetValue(element, value) {
      const index = Number(/^cmi\.interactions\.(\d+)/.exec(element)?.[1] ?? 0);
      if (!FORMATS[element.split(".").at(-1)]?.test(value) || index > count()) return "false";
      page[element] = element.includes(".score.") ? String(Number(value)) : value;
      return "true";
    },
    LMSCommit: () => store(),
    LMSFinish() {
      if (page[STATUS] === "not attempted") page[STATUS] = "completed";
      return store({ [TOTAL]: String(seconds(page[TOTAL]) + seconds(page[TIME])) });
    },
  };
}
