package bike.shell

import bike.cores.CoreConfig
import bike.protocol.Protocol._
import bike.protocol.Registers
import spinal.core._
import spinal.lib.bus.amba4.axi.Axi4Config
import spinal.lib.bus.amba4.axilite.AxiLite4Config

/** @param busBits
  *   the width of the AXI4 data bus
  * @param bankBytes
  *   the room for jobs in each of the two banks
  * @param clockKhz
  *   the rate of the bus clock, which the shell reports, and by which banks expire
  * @param resultScale
  *   the room for results, as a multiple of `bankBytes`. Results are longer than their jobs
  * @param ultraResults
  *   keep the results in UltraRAM
  * @param readers
  *   how many jobs are checked or fed at once. Each reader has its own copy of the banks' jobs
  * @param image
  *   the name that the board reports
  */
final case class ShellConfig(
    busBits: Int,
    bankBytes: Int,
    clockKhz: Int,
    core: CoreConfig,
    cores: Int = 1,
    resultScale: Int = 1,
    ultraResults: Boolean = false,
    readers: Int = 1,
    image: String = "custom"
) {
  require(isPow2(busBits) && busBits >= WordBits && busBits <= 8 * LineBytes, "bad bus width")
  val resultBytes: Int = resultScale * bankBytes

  /** How many jobs run at once. */
  val ports: Int = cores * core.ports

  require(isPow2(bankBytes) && isPow2(resultScale) && resultBytes <= ResultsOffset, "bad bank size")
  require(cores >= 1 && ports <= Registers.Features.cores.max, "bad number of cores")
  require(readers >= 1, "the shell needs a reader")

  val expiryCycles: Long = clockKhz.toLong * ExpiryMillis
  val busBytes: Int = busBits / 8
  val jobLines: Int = bankBytes / LineBytes
  val resultLines: Int = resultBytes / LineBytes

  /** A row of a bank's memory is as wide as the bus. */
  val rowWords: Int = busBits / WordBits

  def bankIndex: UInt = UInt(log2Up(Banks) bits)
  def rowAddress: UInt = UInt(log2Up(resultBytes / busBytes) bits)
  def wordAddress: UInt = UInt(log2Up(resultBytes / WordBytes) bits)

  def rowOf(word: UInt): UInt = word >> log2Up(rowWords)
  def columnOf(word: UInt): UInt = word.resize(log2Up(rowWords))

  val registerBus: AxiLite4Config = AxiLite4Config(log2Up(BarBytes), dataWidth = 32)

  /** The XDMA IP's master port, less the signals that mean nothing to a memory. */
  val memoryBus: Axi4Config = Axi4Config(
    addressWidth = 64,
    dataWidth = busBits,
    idWidth = 4,
    useRegion = false,
    useLock = false,
    useCache = false,
    useQos = false,
    useProt = false
  )
}
