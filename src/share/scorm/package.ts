import { strToU8, unzipSync, zipSync } from "fflate";
import { lessonId } from "../../classroom/assignment.js";
import type { Lesson } from "../../core/lesson.js";
import { fail, ok, type Result } from "../../core/result.js";
import type { ReadWordFile } from "../../words/files.js";
import { makeLessonFile } from "../html.js";

/** With more words, a pupil's place might not fit in what a platform keeps. */
export const MAX_PACKAGE_WORDS = 1000;

const PAGE = "pendu.html";
const MANIFEST = "imsmanifest.xml";

function manifestOf(lesson: Lesson): string {
  const title = (lesson.title || "Pendu").replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pendu-${lessonId(lesson)}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 package: the lesson in the platforms' player. It asks no name, since the platform knows it. */
export async function makePackage(
  player: string,
  lesson: Lesson,
  read: ReadWordFile,
): Promise<Result<Uint8Array<ArrayBuffer>, "too-large">> {
  if (lesson.entries.length > MAX_PACKAGE_WORDS) return fail("too-large");
  const options = { ...lesson.options, asksResults: false };
  const page = await makeLessonFile(player, { ...lesson, options }, read);
  if (!page.ok) return page;
  const zip = zipSync({ [MANIFEST]: strToU8(manifestOf(lesson)), [PAGE]: strToU8(page.value) });
  return ok(new Uint8Array(zip));
}

/** Whether a file is a package that the project wrote. Only its names are read. */
export function isPackage(bytes: Uint8Array): boolean {
  const names: string[] = [];
  try {
    unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    return false;
  }
  return names.join() === [MANIFEST, PAGE].join();
}
