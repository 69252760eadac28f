package bike.generator

import bike.LongSweep
import org.scalatest.funsuite.AnyFunSuite

import java.io.ByteArrayOutputStream
import java.nio.file.{Files, Path}
import scala.sys.process.Process

class GeneratorTest extends AnyFunSuite {
  private val directory = Files.createDirectories(Path.of("target", "generator test"))

  /** The exit status and the error messages. */
  private def run(command: String, output: Path): (Int, String) = {
    val errors = new ByteArrayOutputStream
    val arguments = command.split(' ').toSeq.filter(_.nonEmpty) ++ Seq("-o", output.toString)
    (Console.withErr(errors)(Generator.run(arguments)), errors.toString)
  }

  private def generate(command: String, module: String): Path = {
    val file = directory.resolve(s"$module.v")
    Files.deleteIfExists(file)
    assert(run(s"$command --module $module", file)._1 == 0)
    file
  }

  private def beside(file: Path, ending: String) = Path.of(file.toString.stripSuffix("v") + ending)

  private def sources(file: Path) = Seq(beside(file, "bench.v"), file).map(_.toString)

  /** Each builds a file's bench, and gives the command that runs it. */
  private type Simulator = Path => Seq[String]

  private val icarus: Simulator = { file =>
    val program = beside(file, "vvp").toString
    assert(Process(Seq("iverilog", "-g2012", "-o", program) ++ sources(file)).! == 0)
    Seq("vvp", program)
  }

  /** Fast enough for a whole level. Its makefiles take no path with a blank. */
  private val verilator: Simulator = { file =>
    val build = "verilator --binary -Wno-lint --Mdir target/bench --prefix Vbench".split(' ').toSeq
    val copies = sources(file).map { source =>
      val copy = Path.of("target", Path.of(source).getFileName.toString)
      Files.write(copy, Files.readAllBytes(Path.of(source))).toString
    }
    assert((Process(build ++ copies) #> new ByteArrayOutputStream).! == 0)
    Seq("target/bench/Vbench")
  }

  /** Whether the file's bench succeeds, and what it prints. */
  private def runBench(simulator: Simulator)(file: Path): (Boolean, String) = {
    val output = new ByteArrayOutputStream
    ((Process(simulator(file)) #> output).! == 0, output.toString)
  }

  private def assertBenchPasses(simulator: Simulator)(file: Path): Unit = {
    val (succeeded, output) = runBench(simulator)(file)
    assert(succeeded && output.contains("PASS"), s"in $file")
  }

  test("a named design comes with its ports, and with a known answer that can fail") {
    val file = generate("design kem-small", "Kem")
    val page = Files.readString(beside(file, "ports.md"))
    assert(page.contains("| `io_0_job_payload_r` | in | 16 |"))
    assert(page.contains("\n| Level | `r` |") && page.contains("returns only the public key"))
    assert(page.contains("\n| 1 | 12323 | 71 | 134 | 29945371 | 58110907515 |\n\n"))
    assertBenchPasses(verilator)(file)

    val (right, wrong) = ("assign io_0_results_payload = ", "assign io_0_results_payload = 2 ^ ")
    Files.writeString(file, Files.readString(file).replace(right, wrong))
    val (succeeded, output) = runBench(icarus)(file)
    assert(!succeeded && output.contains("FAIL: a wrong c0"))
  }

  test("the figures page names no design that the generator lacks") {
    val page = Files.readString(Path.of("../docs/hardware/figures.md"))
    val rows = """(?m)^(?:\| \d )?\| `([\w-]+)` \|""".r.findAllMatchIn(page).map(_.group(1)).toSet
    assert(rows.size > 10 && rows.subsetOf(Blueprint.names.toSet))
  }

  for (name <- Blueprint.names)
    test(s"the bench of $name passes", LongSweep)(
      assertBenchPasses(verilator)(generate(s"design $name", "Named"))
    )

  test("every engine stands alone, and beside the others") {
    val files = for {
      engine <- Engine.all
      (flag, suffix) <- Seq("" -> "Portable", "--xilinx" -> "Xilinx")
    } yield {
      val small =
        Map("divstep" -> "--steps 5", "fermat" -> "--word-bits 8").getOrElse(engine.name, "")
      val length = engine.knobs.head.name
      generate(s"${engine.name} --$length 587 $small $flag", engine.name.capitalize + suffix)
    }
    def lints(files: Seq[Path]) = Process(
      "verilator --lint-only -Wall -Wno-MULTITOP lint.vlt -v src/test/verilog/LUT6_2.v"
        .split(' ')
        .toSeq ++
        files.map(_.toString)
    ).! == 0
    assert(files.forall(file => lints(Seq(file))))
    assert(lints(files))
    files.foreach(assertBenchPasses(icarus))
    assert(Files.readString(directory.resolve("DivstepXilinx.v")).contains("LUT6_2"))
    assert(!Files.readString(directory.resolve("DivstepPortable.v")).contains("LUT6_2"))
  }

  test("the options shape the engine, and its heading repeats them") {
    val text = Files.readString(generate("divstep --max-r 101 --word-bits 16 --steps 3", "Tiny"))
    assert("""\[15:0\] +io_operand_payload""".r.findFirstIn(text).nonEmpty)
    assert("""\[6:0\] +io_cmd_payload_r""".r.findFirstIn(text).nonEmpty)

    val again = directory.resolve("again.v")
    assert(run(text.linesIterator.next().split("engine.sh ").last, again)._1 == 0)
    assert(Files.readString(again) == text)
  }

  test("impossible options are refused with the reason, and the file is kept") {
    val file = Files.writeString(directory.resolve("kept.v"), "kept")
    val reasons = Seq(
      "" -> "name an engine: divstep, fermat, sparse, pwp",
      "design kem-tiny" -> "there is no design 'kem-tiny'",
      "euclid" -> "Unknown argument 'euclid'",
      "divstep --depth 2" -> "Unknown option --depth",
      "divstep --steps many" -> "expects a number",
      "divstep --steps 0" -> "--steps must be from 1 to 4096, not 0",
      "divstep --max-r 2000000001" -> "--max-r must be from 1 to",
      "divstep --max-r 12324" -> "must be odd",
      "divstep --word-bits 48" -> "power of two",
      "divstep --steps 10 --control-steps 3" -> "must divide",
      "divstep --word-bits 1024 --steps 4096" -> "fit no FPGA",
      "divstep --module ../x" -> "--module must be",
      "fermat --lanes 128" -> "must divide the word width",
      "fermat --depth 9" -> "fits no FPGA",
      "sparse --max-r 101" -> "must be at least 129",
      "pwp --radix 6" -> "not a power of two"
    )
    for ((command, reason) <- reasons) {
      val (status, errors) = run(command, file)
      assert(status == 2 && errors.contains(reason), s"for '$command'")
    }
    assert(Files.readString(file) == "kept")
  }

  test("a file that cannot be written is a failure") {
    val (status, errors) = run("divstep --steps 1", directory.resolve("missing/engine.v"))
    assert(status == 1 && errors.contains("cannot write"))
  }

  test("help needs no other option") {
    val text = new ByteArrayOutputStream
    assert(Console.withOut(text)(Generator.run(Seq("--help"))) == 0)
    assert(Engine.all.flatMap(_.knobs).forall(knob => text.toString.contains(s"--${knob.name}")))
  }
}
