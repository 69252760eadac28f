package bike

import java.nio.file.{Files, Path, Paths}

import bike.boards.Configurations
import bike.protocol.{MarkdownTables, RustSource}
import spinal.core.Component

/** Writes the committed files that follow from the Scala sources. Runs in `hw/`. */
object Generate {

  /** Each such file, and what it should hold. */
  val files: Seq[(Path, () => String)] = {
    val page = Paths.get("../docs/internals/protocol.md")
    Seq(
      Paths.get("../crates/bike-fpga/src/protocol/constants.rs") -> (() => RustSource.text),
      page -> (() => MarkdownTables.refresh(Files.readString(page)))
    ) ++ Configurations.all.map { case (name, top) =>
      Paths.get(s"generated/$name.v") -> (() => verilog(name, top()))
    }
  }

  def verilog(name: String, top: => Component): String = {
    val directory = s"target/generated/$name"
    val report = Elaboration.config(directory).copy(inlineRom = true).generateVerilog(top)
    "// Written by `make generate` from hw/src/main/scala. Do not edit.\n" +
      Files.readString(Paths.get(directory, s"${report.toplevelName}.v"))
  }

  def isCurrent(path: Path, text: String): Boolean =
    Files.exists(path) && Files.readString(path) == text

  def main(arguments: Array[String]): Unit = for ((path, generate) <- files) {
    val text = generate()
    // An untouched file spares the simulator a rebuild.
    if (!isCurrent(path, text)) {
      Files.createDirectories(path.getParent)
      Files.writeString(path, text)
      println(s"Wrote $path")
    }
  }
}
