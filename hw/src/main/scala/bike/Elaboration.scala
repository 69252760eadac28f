package bike

import java.nio.file.{Files, Path}

import bike.shell.Stamp
import spinal.core._

/** The SpinalHDL settings of everything that we generate, simulate or measure. */
object Elaboration {

  /** Gives the same Verilog from run to run, so that it can be committed and compared: no date, no
    * commit hash and no line numbers. Reset is synchronous and active high.
    */
  def config(targetDirectory: String): SpinalConfig = SpinalConfig(
    targetDirectory = targetDirectory,
    defaultConfigForClockDomains = ClockDomainConfig(resetKind = SYNC),
    headerWithDate = false,
    headerWithRepoHash = false,
    nameWhenByFile = false,
    bitVectorWidthMax = 1 << 17
  )

  /** An accelerator as one file's text. It is elaborated under `target/generated/name`.
    *
    * @param others
    *   its further sources, which count towards its build digest
    */
  def verilog(name: String, top: => Component, others: String*): String = {
    val directory = s"target/generated/$name"
    val report = config(directory).copy(inlineRom = true).generateVerilog(top)
    "// Written by `make generate` from hw/src/main/scala. Do not edit.\n" +
      Stamp(Files.readString(Path.of(directory, s"${report.toplevelName}.v")), others: _*)
  }
}
