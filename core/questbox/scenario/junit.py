"""Results as JUnit XML, which CI services show."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from questbox.engine.words import harmless
from questbox.scenario.results import BROKEN, FAILED, Result


def junit_xml(results: Sequence[Result]) -> bytes:
    counts = {
        "tests": str(len(results)),
        "failures": str(sum(result.status == FAILED for result in results)),
        "errors": str(sum(result.status == BROKEN for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, name="questbox")
    for result in results:
        # XML cannot hold control characters even when escaped, so they are spelled out.
        names = {
            "classname": result.game or "scenario",
            "name": harmless(result.name),
            "file": harmless(result.file),
        }
        case = SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
        if lines := result.report():
            problem = SubElement(case, "failure" if result.status == FAILED else "error", message=lines[0])
            problem.text = "\n".join([names["file"], *lines])
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
