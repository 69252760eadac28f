package bike.kem

import bike.lanes.Write
import spinal.core._
import spinal.lib._

/** A memory of four columns, interleaved word by word. A column holds a ring element, or four
  * blocks. A read takes two cycles of `advance`, and a write lands two cycles after it is given.
  */
private[kem] class ElementBank(config: KemConfig) extends Component {
  val io = new Bundle {
    val wipe = slave(Flow(UInt(ElementBank.addressBits(config) bits)))
    val write = slave(Flow(ElementBank.write(config)))
    val advance = in Bool ()
    val address = in UInt (ElementBank.addressBits(config) bits)

    /** While this is low, `word` is zero. */
    val used = in Bool ()
    val word = out(Reg(Bits(config.array.wordBits bits)))
  }

  val memory = Mem(Bits(config.array.wordBits bits), ElementBank.Columns * ElementBank.rows(config))

  val writes = RegNext(io.write.valid || io.wipe.valid, False)
  val write = RegNext(io.write.payload)
  when(io.wipe.valid) {
    write.address := io.wipe.payload
    write.data := 0
  }
  memory.write(write.address, write.data, writes)

  val read = memory.readSync(io.address, io.advance)
  when(io.advance)(io.word := read)
  when(!io.used)(io.word := 0)
}

private[kem] object ElementBank {
  val Columns = 4
  val BlockWords = 4

  /** The rows that the four blocks fill, however short a job's ring is. */
  val BlockRows: Int = 4 * BlockWords

  def rows(config: KemConfig): Int = config.array.maxWords max BlockRows
  def addressBits(config: KemConfig): Int = log2Up(Columns * rows(config))

  def write(config: KemConfig): Write[Bits] =
    Write(Bits(config.array.wordBits bits), addressBits(config))

  /** The address of a word of an element. */
  def address(config: KemConfig, row: UInt, column: UInt): UInt =
    (row @@ column.resize(log2Up(Columns))).resize(addressBits(config))

  /** The address of a word of the place that a step uses. */
  def address(config: KemConfig, use: BankUse, index: UInt): UInt = {
    val rowBits = index.getWidth max log2Up(BlockRows)
    val firstRow = use.block << log2Up(BlockWords)
    address(config, index.resize(rowBits) | firstRow.resize(rowBits), use.column)
  }
}
