package bike.shell

import bike.protocol.Protocol._
import bike.protocol.Registers
import spinal.core._
import spinal.lib.bus.amba4.axi.Axi4Config
import spinal.lib.bus.amba4.axilite.AxiLite4Config

/** @param busBits
  *   the width of the AXI4 data bus
  * @param bankBytes
  *   the room for jobs in each of the two banks, and as much again for results
  * @param clockKhz
  *   the rate of the bus clock, which the shell only reports
  */
final case class ShellConfig(
    busBits: Int,
    bankBytes: Int,
    clockKhz: Int,
    core: CoreConfig,
    cores: Int = 1
) {
  require(isPow2(busBits) && busBits >= WordBits && busBits <= 8 * LineBytes, "bad bus width")
  require(isPow2(bankBytes) && bankBytes <= ResultsOffset, "bad bank size")
  require(cores >= 1 && cores <= Registers.Features.cores.max, "bad number of cores")

  val busBytes: Int = busBits / 8
  val bankLines: Int = bankBytes / LineBytes

  /** A row of a bank's memory is as wide as the bus. */
  val bankRows: Int = bankBytes / busBytes
  val rowWords: Int = busBits / WordBits

  def bankIndex: UInt = UInt(log2Up(Banks) bits)
  def rowAddress: UInt = UInt(log2Up(bankRows) bits)
  def wordAddress: UInt = UInt(log2Up(bankBytes / WordBytes) bits)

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
