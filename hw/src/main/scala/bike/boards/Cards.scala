package bike.boards

import bike.boards.Family._
import bike.fabric.Fabric
import bike.kem.Parameters.{Level1, Level3, Level5}
import bike.kem.{KemConfig, Tile}
import bike.lanes.Layout
import bike.shell.ShellConfig

/** The PCIe cards that `make bitstream` knows. docs/fpga/boards.md has their measured sizes. */
object Cards {
  private val Gen2x4 = Link(
    generation = 2,
    lanes = 4,
    busBits = 128,
    busKhz = 125000,
    deviceId = 0x7024,
    ipLuts = 25000,
    ipBram36 = 30
  )
  private val Gen3x16 = Link(
    generation = 3,
    lanes = 16,
    busBits = 512,
    busKhz = 250000,
    deviceId = 0x903f,
    ipLuts = 70000,
    ipBram36 = 130
  )

  private val M2 = Pinout(
    "m2-artix",
    hasClockRequest = true,
    flashMegabytes = 16,
    flashAddress = 0,
    ipSettings = Seq("plltype" -> "QPLL1"),
    laneSites = Seq(6, 4, 5, 7).map(row => s"GTPE2_CHANNEL_X0Y$row")
  )
  private val Alveo =
    Pinout("alveo-u200", hasClockRequest = false, flashMegabytes = 128, flashAddress = 0x01002000)

  private def artix200(speed: String) =
    Part(s"xc7a200tfbg484$speed", Artix7, luts = 134600, bram36 = 365)
  private val Artix100 = Part("xc7a100tfgg484-2L", Artix7, luts = 63400, bram36 = 135)
  private val U200 = Part(
    "xcu200-fsgd2104-2-e",
    UltraScalePlus,
    luts = 1182240,
    bram36 = 2160,
    ultraRams = 960,
    dies = 3
  )

  /** Every image: for each card one that serves all levels, and for the larger ones a faster image
    * for level 1 and another for levels 1 and 3.
    */
  def all(fabric: Fabric): Seq[Card] = {
    def on(link: Link, bankKiB: Int, core: KemConfig) =
      ShellConfig(link.busBits, bankKiB << 10, link.busKhz, core)

    val core =
      KemConfig.medium(Level5, fabric).copy(layout = Layout(relayed = true), withV52 = true)
    val level1 = KemConfig.tile(Level1, Tile(decoders = 2, groupSize = 41), steps = 88, fabric)
    val level3 = KemConfig.tile(Level3, Tile(decoders = 1, groupSize = 20), steps = 192, fabric)

    // A bank holds two groups of keys at level 1, and one at level 3: both banks fill all workers.
    val artix = Seq(
      None -> on(Gen2x4, bankKiB = 32, core).copy(cores = 2),
      Some(1) -> on(Gen2x4, bankKiB = 32, level1).copy(resultScale = 4),
      Some(3) -> on(Gen2x4, bankKiB = 16, level3).copy(resultScale = 4)
    )

    // Two or three tiles in each die. A doorbell names at most 255 jobs, so the groups are smaller.
    val wide1 = KemConfig.tile(Level1, Tile(decoders = 2, groupSize = 22), steps = 192, fabric)
    val wide3 = level3.copy(layout = level3.layout.copy(ultraLanes = 72))
    def tiled(tile: KemConfig, tiles: Int) =
      on(Gen3x16, bankKiB = 256, tile).copy(
        cores = tiles,
        resultScale = 2,
        ultraResults = true,
        relays = 1
      )
    val alveo = Seq(
      None -> on(Gen3x16, bankKiB = 128, core).copy(cores = 4, relays = 1),
      Some(1) -> tiled(wide1, tiles = 6),
      Some(3) -> tiled(wide3, tiles = 9)
    )

    def images(name: String, part: Part, link: Link, pinout: Pinout, engineKhz: Int)(
        shells: Seq[(Option[Int], ShellConfig)]
    ) = shells.map { case (level, shell) =>
      Card(name, level, part, link, pinout, shell, engineKhz)
    }

    val small = on(Gen2x4, bankKiB = 16, core.copy(lanes = 6))
    images("acorn-cle215plus", artix200("-3"), Gen2x4, M2, engineKhz = 125000)(artix) ++
      images("nitefury", artix200("-2"), Gen2x4, M2, engineKhz = 100000)(artix) ++
      images("litefury", Artix100, Gen2x4, M2, engineKhz = 100000)(Seq(None -> small)) ++
      images("alveo-u200", U200, Gen3x16, Alveo, engineKhz = 200000)(alveo)
  }

  /** The image of this name, as `Card.image` gives it, or else why there is none. */
  def find(image: String, fabric: Fabric): Either[String, Card] = {
    val cards = all(fabric)
    val choices = cards.groupBy(_.name).toSeq.sortBy(_._1).map { case (name, images) =>
      val levels = images.flatMap(_.level)
      if (levels.isEmpty) name else s"$name (LEVEL=${levels.mkString(" or ")}, or none)"
    }
    cards
      .find(_.image == image)
      .toRight(s"There is no image '$image'. Try ${choices.mkString(", ")}.")
  }
}
