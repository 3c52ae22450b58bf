"""Results as JUnit XML, which CI services show."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from questbox.engine.words import harmless
from questbox.scenario.results import FAILED, PASSED, Result


def junit_xml(results: Sequence[Result], problem: str = "") -> bytes:
    """`problem` is what fails the run as a whole, such as rules that nothing covers. It gets a case of its own."""
    names = Counter((result.game, result.name) for result in results)
    cases = [_case(result, names[result.game, result.name] > 1) for result in results]
    if problem:
        cases.append(Element("testcase", classname="questbox", name="the whole run", time="0.000"))
        SubElement(cases[-1], "failure", message=problem).text = problem
    counts = {
        "tests": str(len(cases)),
        "failures": str(sum(case.find("failure") is not None for case in cases)),
        "errors": str(sum(case.find("error") is not None for case in cases)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", counts)
    SubElement(root, "testsuite", counts, name="questbox").extend(cases)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _case(result: Result, has_namesake: bool) -> Element:
    """GitLab keeps only the first of two cases with one name. XML cannot hold control codes even when escaped."""
    file = harmless(result.file)
    name = harmless(result.name) + (f" ({file})" if has_namesake else "")
    case = Element("testcase", classname=result.game or "scenario", name=name, file=file)
    case.set("time", f"{result.seconds:.3f}")
    if result.failures:
        case.set("line", str(result.failures[0].line))
    if result.status != PASSED:
        problem = SubElement(
            case, "failure" if result.status == FAILED else "error", message=result.summary()
        )
        problem.text = "\n".join([file, *result.report()])
    return case
