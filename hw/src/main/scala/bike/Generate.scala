package bike

import java.nio.file.{Files, Path, Paths}

import bike.boards.Configurations
import bike.protocol.{MarkdownTables, RustSource}

/** Writes the committed files that follow from the Scala sources. Runs in `hw/`. */
object Generate {

  /** Each such file, and what it should hold. */
  val files: Seq[(Path, () => String)] = {
    val page = Paths.get("../docs/internals/protocol.md")
    Seq(
      Paths.get("../crates/bike-fpga/src/protocol/constants.rs") -> (() => RustSource.text),
      page -> (() => MarkdownTables.refresh(Files.readString(page)))
    ) ++ Configurations.all.map { case (name, top) =>
      Paths.get(s"generated/$name.v") -> (() => Elaboration.verilog(name, top()))
    }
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
