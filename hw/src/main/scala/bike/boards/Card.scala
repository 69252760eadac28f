package bike.boards

import bike.kem.KemConfig
import bike.shell.ShellConfig

/** What differs between the FPGA families of the PCIe cards.
  *
  * @param referenceBuffer
  *   the input buffer of the PCIe reference clock
  * @param splitsReference
  *   the IP takes that clock twice: whole for its transceivers, and divided for its logic
  * @param roundsDepths
  *   Vivado makes each memory as deep as the next power of two
  */
sealed abstract class Family(
    val referenceBuffer: String,
    val splitsReference: Boolean,
    val clockManager: String,
    val yosysName: String,
    val roundsDepths: Boolean,
    val sensor: Sensor
)

object Family {
  private val Xadc = Sensor("XADC", addressBits = 7, span = 503.975, celsiusAtZero = -273.15)
  private val Sysmon = Sensor("SYSMONE4", addressBits = 8, span = 509.314, celsiusAtZero = -280.231)

  case object Artix7 extends Family("IBUFDS_GTE2", false, "MMCME2_BASE", "xc7", true, Xadc)
  case object UltraScalePlus
      extends Family("IBUFDS_GTE4", true, "MMCME4_BASE", "xcup", false, Sysmon)
}

/** An FPGA, by Vivado's name, and how much it holds. */
final case class Part(
    name: String,
    family: Family,
    luts: Int,
    bram36: Int,
    dsps: Int,
    ultraRams: Int = 0,
    dies: Int = 1
)

/** A PCIe link, and the bus on which the XDMA IP serves it. `deviceId` is one that the XDMA kernel
  * driver binds to. `ipLuts` and `ipBram36` are what we allow for the IP.
  */
final case class Link(
    generation: Int,
    lanes: Int,
    busBits: Int,
    busKhz: Int,
    deviceId: Int,
    ipLuts: Int,
    ipBram36: Int
)

/** A family of boards with one pinout.
  *
  * @param name
  *   of its directory under `hw/boards`, which holds its constraints
  * @param watts
  *   that the board can supply to the chip
  * @param ipSettings
  *   for the XDMA IP, beyond those that follow from the link
  * @param selectsFlash
  *   the design drives the flash's chip select
  * @param laneSites
  *   where the transceiver of each lane must end up, if the IP would put it elsewhere
  */
final case class Pinout(
    name: String,
    hasClockRequest: Boolean,
    flashMegabytes: Int,
    flashAddress: Long,
    watts: Int,
    ipSettings: Seq[(String, String)] = Nil,
    selectsFlash: Boolean = false,
    laneSites: Seq[String] = Nil
)

/** A PCIe card, and one image for it.
  *
  * @param level
  *   that the image is tuned for, and the highest that it serves
  */
final case class Card(
    name: String,
    level: Option[Int],
    part: Part,
    link: Link,
    pinout: Pinout,
    engines: Engines,
    engineKhz: Int
) {
  val image: String = name + level.fold("")(number => s"-l$number")

  val shell: ShellConfig = ShellConfig(
    link.busBits,
    engines.bankKiB << 10,
    link.busKhz,
    engines.core,
    engines.cores,
    engines.resultScale,
    ultraResults = part.ultraRams > 0,
    engines.readers,
    image
  )

  /** The die of each core, on a part that has several. */
  val coreDies: Seq[Int] = if (part.dies == 1) Nil else Seq.tabulate(shell.cores)(_ % part.dies)

  /** The image with its engines on the fastest clock that is not above `mhz`. */
  def clockedAt(mhz: Double): Either[String, Card] = Either.cond(
    mhz >= Card.LeastMhz && mhz <= Card.MostMhz,
    copy(engineKhz = ClockManager.nearestKhz(mhz)),
    s"MHZ must be from ${Card.LeastMhz} to ${Card.MostMhz}, not $mhz."
  )

  /** The image with fewer decoders: in fewer cores, or in one smaller tile. */
  def withDecoders(count: Int): Either[String, Card] = {
    val (core, each) = (engines.core, engines.core.decoders)
    val choices = (1 until each) ++ (1 to engines.cores).map(_ * each)
    val smaller = core.copy(tile = core.tile.map(_.copy(decoders = count.min(each).max(1))))
    Either.cond(
      choices.contains(count),
      copy(engines = engines.copy(core = smaller, cores = (count / each).max(1))),
      s"For $image, DECODERS must be one of ${choices.mkString(", ")}, not $count."
    )
  }
}

object Card {
  private val LeastMhz = 25
  private val MostMhz = 300
}

/** What an image holds beside the IP: its cores, and what [[ShellConfig]] needs to feed them. */
final case class Engines(
    core: KemConfig,
    cores: Int,
    bankKiB: Int,
    resultScale: Int = 1,
    readers: Int = 1
)
