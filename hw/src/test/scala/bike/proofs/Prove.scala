package bike.proofs

import java.nio.file.{Files, Path}
import scala.sys.process.Process

import bike.Elaboration
import bike.figures.Synthesis

/** `make prove`: proves each property of the shell, and then shows that the proof fails on a planted
  * fault. Yosys turns a harness into a circuit of gates with an output for each assertion. ABC shows
  * that none can ever rise, so a proof holds for runs of any length.
  */
object Prove {
  private val proofs = Seq[(String, () => Harness)](
    "bus-rules" -> (() => new BusRules),
    "steady-verdict" -> (() => new SteadyVerdict),
    "one-result" -> (() => new OneResult(ports = 2, groupSize = 1)),
    "one-result-in-groups" -> (() => new OneResult(ports = 1, groupSize = 2)),
    "whole-spans" -> (() => new WholeSpans),
    "clean-results" -> (() => new CleanResults),
    "no-read-back" -> (() => new NoReadBack)
  )

  private val TimeLimit = "-T 1800"
  private val Proved = """Property proved|proved unreachable|UNSATISFIABLE""".r
  private val Counterexample = """was asserted in frame (\d+)""".r

  /** The search for an invariant is slow on assertions that count. Those have few enough registers
    * for all their states to be listed. Some have none left once equal registers are merged.
    */
  private def method(registers: Int) =
    if (registers == 0) "dsat"
    else if (registers < 50) s"reach -B 2000000 -F 100000 $TimeLimit"
    else s"pdr -t $TimeLimit"

  /** PROOF in the environment may name one, and YOSYS names the executable. */
  def main(arguments: Array[String]): Unit = {
    val chosen = proofs.filter { case (name, _) => sys.env.get("PROOF").forall(_ == name) }
    if (chosen.isEmpty) fail(s"There is no such proof. Try ${proofs.map(_._1).mkString(", ")}.")

    for ((name, harness) <- chosen) {
      val sound = circuit(name)(harness())
      for (
        assertion <- 0 until statistic("""i/o = *\d+/ *([1-9]\d*)""", abc(sound, "print_stats"))
      ) {
        val cone = s"cone -s -O $assertion; scleanup; scorr; dc2"
        val registers = statistic("""lat = *(\d+)""", abc(sound, s"$cone; print_stats"))
        val verdict = abc(sound, s"$cone; ${method(registers)}")
        if (Proved.findFirstIn(verdict).isEmpty) fail(s"$name: NOT PROVED\n$verdict")
      }
      val planted = circuit(s"$name-planted") {
        val design = harness()
        design.sabotage()
        design
      }
      val faulty = abc(planted, s"scleanup; bmc3 -F 200 $TimeLimit")
      val found = Counterexample.findFirstMatchIn(faulty)
      if (found.isEmpty) fail(s"$name: THE PLANTED FAULT WAS NOT FOUND\n$faulty")
      println(
        s"$name: proved, unbounded. With a planted fault it fails in cycle ${found.get.group(1)}."
      )
    }
  }

  private def fail(message: String): Unit = {
    Console.err.println(message)
    sys.exit(1)
  }

  /** What ABC prints for `steps` on a circuit, whose assumptions it first folds in. */
  private def abc(circuit: Path, steps: String): String =
    Process(Seq("berkeley-abc", "-c", s"read $circuit; fold; strash; $steps")).!!

  private def statistic(pattern: String, report: String): Int = {
    val found = pattern.r.findFirstMatchIn(report)
    require(found.nonEmpty, s"ABC's report has no $pattern: $report")
    found.get.group(1).toInt
  }

  /** Writes a harness's circuit under `target/proofs`. */
  private def circuit(name: String)(harness: => Harness): Path = {
    val directory = Files.createDirectories(Path.of("target", "proofs", name))
    val report = Elaboration
      .config(directory.toString)
      .includeFormal
      .generateSystemVerilog(harness.setDefinitionName("Top"))
    // A cut whose signal has been renamed would quietly make the proof too hard.
    val cuts = report.toplevel.cuts
    val script = cuts.map("select -assert-any " + _) :+ s"cutpoint ${cuts.mkString(" ")}"
    Files.writeString(directory.resolve("cuts.ys"), script.mkString("", "\n", "\n"))
    Synthesis.copyRecipes(directory)
    Synthesis.yosys(sys.env("YOSYS"), directory, "prove.ys")
    directory.resolve("Top.aig")
  }
}
