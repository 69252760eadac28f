package bike.boards

import bike.boards.Family._
import bike.fabric.Fabric
import bike.kem.Parameters.{Level1, Level3, Level5}
import bike.kem.{KemConfig, Tile}
import bike.lanes.Layout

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
    watts = 10,
    ipSettings = Seq("plltype" -> "QPLL1"),
    selectsFlash = true,
    laneSites = Seq(6, 4, 5, 7).map(row => s"GTPE2_CHANNEL_X0Y$row")
  )
  private val Alveo =
    Pinout(
      "alveo-u200",
      hasClockRequest = false,
      flashMegabytes = 128,
      flashAddress = 0x01002000,
      watts = 160
    )

  private def artix200(speed: String) =
    Part(s"xc7a200tfbg484$speed", Artix7, luts = 133800, bram36 = 365, dsps = 740)
  private val Artix100 = Part("xc7a100tfgg484-2L", Artix7, luts = 63400, bram36 = 135, dsps = 240)
  private val U200 = Part(
    "xcu200-fsgd2104-2-e",
    UltraScalePlus,
    luts = 1182240,
    bram36 = 2160,
    dsps = 6840,
    ultraRams = 960,
    dies = 3
  )

  /** Every image: for each card one that serves all levels, and for the larger ones faster images
    * that are made of decoders for one level.
    */
  def all(fabric: Fabric): Seq[Card] = {
    val united =
      KemConfig.medium(Level5, fabric).copy(layout = Layout(relayed = true), withV52 = true)

    // A lane's two elements fill its block RAMs at these widths, so each RAM is read in every cycle.
    def level1(decoders: Int, groupSize: Int, steps: Int) =
      KemConfig.tile(Level1, Tile(decoders, groupSize), steps, fabric)
    val level3 = KemConfig.tile(Level3, Tile(1, groupSize = 20, wordBits = 128), steps = 96, fabric)
    val level5 = KemConfig.tile(Level5, Tile(1, groupSize = 32, wordBits = 256), steps = 48, fabric)

    // At level 1, the inverter and the groups get what the third decoder leaves.
    val artix = Seq(
      // A 24th lane would not fit the block RAMs, and would save a sweep only at level 1.
      None -> Engines(united.copy(lanes = 23), cores = 2, bankKiB = 32),
      Some(1) -> Engines(level1(3, groupSize = 4, steps = 88), 1, bankKiB = 32, resultScale = 2),
      Some(3) -> Engines(level3, cores = 1, bankKiB = 32, resultScale = 2)
    )

    // At levels 1 and 3 these make results nearly as fast as the shell can write them.
    def tiled(tile: KemConfig, tiles: Int, ultraLanes: Int, readers: Int) = Engines(
      tile.copy(layout = tile.layout.copy(ultraLanes = ultraLanes)),
      tiles,
      bankKiB = 256,
      resultScale = 2,
      readers
    )
    val alveo = Seq(
      None -> Engines(united, cores = 4, bankKiB = 128),
      Some(1) -> tiled(level1(2, groupSize = 32, steps = 96), 8, ultraLanes = 24, readers = 2),
      Some(3) -> tiled(level3, tiles = 8, ultraLanes = 40, readers = 2),
      Some(5) -> tiled(level5, tiles = 3, ultraLanes = 48, readers = 1)
    )

    def images(name: String, part: Part, link: Link, pinout: Pinout, engineKhz: Int)(
        choices: Seq[(Option[Int], Engines)]
    ) = choices.map { case (level, engines) =>
      Card(name, level, part, link, pinout, engines, engineKhz)
    }

    val small = Engines(united.copy(lanes = 6), cores = 1, bankKiB = 16)
    images("acorn-cle215plus", artix200("-3"), Gen2x4, M2, engineKhz = 125000)(artix) ++
      images("nitefury", artix200("-2"), Gen2x4, M2, engineKhz = 100000)(artix) ++
      images("litefury", Artix100, Gen2x4, M2, engineKhz = 100000)(Seq(None -> small)) ++
      images("alveo-u200", U200, Gen3x16, Alveo, engineKhz = 200000)(alveo)
  }

  /** The image of this name, as `Card.image` gives it, or else why there is none.
    *
    * @param settings
    *   may have MHZ and DECODERS, as `make bitstream` takes them
    */
  def find(
      image: String,
      fabric: Fabric,
      settings: Map[String, String] = Map.empty
  ): Either[String, Card] = {
    val cards = all(fabric)
    val choices = cards.groupBy(_.name).toSeq.sortBy(_._1).map { case (name, images) =>
      val levels = images.flatMap(_.level)
      if (levels.isEmpty) name else s"$name (LEVEL=${levels.mkString(" or ")}, or none)"
    }
    def set[T](name: String, parse: String => Option[T])(change: Card => T => Either[String, Card])(
        card: Card
    ) = settings.getOrElse(name, "").trim match {
      case "" => Right(card)
      case text =>
        parse(text).toRight(s"$name must be a number, not '$text'.").flatMap(change(card))
    }
    cards
      .find(_.image == image)
      .toRight(s"There is no image '$image'. Try ${choices.mkString(", ")}.")
      .flatMap(set("MHZ", _.toDoubleOption)(_.clockedAt))
      .flatMap(set("DECODERS", _.toIntOption)(_.withDecoders))
  }
}
